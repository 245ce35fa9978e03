// Keeps a command's outputs off its inputs and off each other, by whatever names and links they are given.
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { checkWritable, isStream, realPath } from '../system/files.ts';
import { kindOf } from './discover/kinds.ts';

/** The files that settings name. Any word of the workload may be its program or its data. */
function namedIn(settings: Settings): string[] {
  const { config, ceilings, profile = [], counters, command = [], run = '', workingDirectory = '.' } = settings;
  const words = [counters, ...command, ...run.split(/[\s"';|&<>()]+/)].filter(Boolean);
  const files = words
    .map((word) => resolve(workingDirectory, word))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  return [config ?? [], ceilings ?? [], profile, files].flat();
}

/** Readers take profiler output from anywhere under a folder, and from beside a file. */
async function isReadWith(input: string, target: string): Promise<boolean> {
  if (input === target) return true;
  const isNear = statSync(input).isDirectory() ? target.startsWith(input + sep) : dirname(input) === dirname(target);
  return isNear && existsSync(target) && !['profile', 'empty', 'other'].includes(await kindOf(target));
}

/** `outputs` are by flag. Throws before any work is done. */
export async function checkOutputs(
  outputs: Record<string, string | string[] | undefined>,
  inputs: string[],
  settings: Settings,
): Promise<void> {
  const read = [...inputs, ...namedIn(settings)].filter((path) => existsSync(path) && !isStream(path)).map(realPath);
  const written = new Map<string, string>();
  for (const [flag, paths = []] of Object.entries(outputs)) {
    for (const path of [paths].flat()) {
      checkWritable(path);
      if (isStream(path)) continue;
      const target = realPath(path);
      const other = written.get(target);
      if (other) throw new UserError(`${other} and ${flag} would both write ${path}. Give each a path of its own.`);
      written.set(target, flag);
      for (const input of read) {
        if (!(await isReadWith(input, target))) continue;
        throw new UserError(`${flag} would overwrite ${path}, which is an input. Choose another path.`);
      }
    }
  }
}
