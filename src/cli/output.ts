import { type Command, Option } from 'commander';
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

export async function writeOutput(content: string, { output }: OutputOptions): Promise<void> {
  if (output === undefined) process.stdout.write(content);
  else (await import('../formats/profile-file.ts')).writeWhole(output, content);
}
