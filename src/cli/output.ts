import { type Command, Option } from 'commander';
import type { Settings } from '../config/settings.ts';
import { FORMATS, type Format } from '../report/render.ts';
import type { Terminal } from './terminal.ts';

export interface OutputOptions<Formats extends string = Format> {
  format: Formats;
  output?: string;
}

export const formatOption = (formats: readonly string[]) =>
  new Option('--format <format>', 'How to write the result.').choices(formats).default('text');

export function addOutput(command: Command, formats: readonly string[] = FORMATS): Command {
  return command
    .addOption(formatOption(formats))
    .option('--output <file>', 'Write to this file instead of standard output.');
}

export async function checkOutput(output: string | undefined, inputs: string[], settings: Settings): Promise<void> {
  if (output === undefined) return;
  await (await import('../gate/outputs.ts')).checkOutputs({ '--output': output }, inputs, settings);
}

export async function writeOutput(terminal: Terminal, content: string, { output }: { output?: string }): Promise<void> {
  if (output === undefined) terminal.write(content);
  else (await import('../system/files.ts')).writeWhole(output, content);
}
