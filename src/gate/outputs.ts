// Keeps a command's outputs off its inputs and off each other, by whatever names and links they are given.
import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { recordsAmong } from '../baselines/layout.ts';
import { SETTINGS, type Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { kindOf } from '../formats/discover/kinds.ts';
import { findSources } from '../formats/discover/sources.ts';
import { checkWritable, isStream, realPath } from '../system/files.ts';

/** Bash is not parsed. A path in a script lies between quotes, between operators, or after an option's = sign. */
const AROUND_PATHS = [/["']/, /[\s"';|&<>()`]/, /[\s"';|&<>()`=]/];

/** The paths that settings may name. Any word of a script may be its program or its data. */
function namedIn(settings: Settings): string[] {
  const valuesOf = (...kinds: string[]) =>
    SETTINGS.flatMap(([key, { value = '' }]) => (kinds.includes(value) ? (settings[key] ?? []) : []) as string[]);
  const { counters, command = [], workingDirectory = '.' } = settings;
  const scripts = [counters, ...command, ...valuesOf('script', 'command')];
  const words = scripts.flatMap((script) => [script, ...AROUND_PATHS.flatMap((around) => script.split(around))]);
  return [...valuesOf('file', 'path'), ...words.map((word) => resolve(workingDirectory, word))];
}

/** The same for every link to one file. */
function identityOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function isBaseline(path: string, { baselineDir }: Settings): boolean {
  if (baselineDir === undefined) return false;
  return recordsAmong([{ path: relative(realPath(baselineDir), realPath(path)), blob: '' }]).length > 0;
}

async function isInput(path: string, inputs: string[], settings: Settings): Promise<boolean> {
  const identity = identityOf(path);
  if (!identity) return false;
  const isSame = (other: string) => identityOf(other) === identity;
  if ([...inputs, ...namedIn(settings)].some(isSame) || isBaseline(path, settings)) return true;
  // An earlier report may lie among profiler output.
  if (['profile', 'empty', 'other'].includes(await kindOf(path))) return false;
  for (const input of [...inputs, ...(settings.profile ?? [])].filter(existsSync)) {
    if ((await findSources(input)).files.some((file) => isSame(file.path))) return true;
  }
  return false;
}

/** `outputs` are by flag. Throws before any work is done. */
export async function checkOutputs(
  outputs: Record<string, string | string[] | undefined>,
  inputs: string[],
  settings: Settings,
): Promise<void> {
  const written = new Map<string, string>();
  for (const [flag, paths = []] of Object.entries(outputs)) {
    for (const path of [paths].flat()) {
      checkWritable(path);
      if (isStream(path)) continue;
      const target = realPath(path);
      const other = written.get(target);
      if (other) throw new UserError(`${other} and ${flag} would both write ${path}. Give each a path of its own.`);
      written.set(target, flag);
      if (await isInput(path, inputs, settings)) {
        throw new UserError(`${flag} would overwrite ${path}, which is an input. Choose another path.`);
      }
    }
  }
}
