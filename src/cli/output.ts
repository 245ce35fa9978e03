import { type Command, Option } from 'commander';
import type { Settings } from '../config/settings.ts';
import { FORMATS, type Format } from '../report/render.ts';

export interface OutputOptions {
  format: Format;
  output?: string;
}

export function addOutput(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'How to write the result.').choices(FORMATS).default('text'))
    .option('--output <file>', 'Write to this file instead of standard output.');
}

export async function checkOutput(output: string | undefined, inputs: string[], settings: Settings): Promise<void> {
  if (output === undefined) return;
  await (await import('../formats/outputs.ts')).checkOutputs({ '--output': output }, inputs, settings);
}

export async function writeOutput(content: string, { output }: OutputOptions): Promise<void> {
  if (output === undefined) process.stdout.write(content);
  else (await import('../system/files.ts')).writeWhole(output, content);
}
