import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { FILE_SETTINGS, settingName } from './settings.ts';
import { suggest } from './suggest.ts';

export const CONFIG_FILE = 'rocprof-gate.yml';
export const CONFIG_FILES = [CONFIG_FILE, 'rocprof-gate.yaml'];
const MAX_BYTES = 1 << 20;

export function findConfigFile(folders: string[]): string | undefined {
  return folders.flatMap((folder) => CONFIG_FILES.map((name) => join(folder, name))).find(existsSync);
}

/** The file's values by setting name, still unchecked. */
export async function readConfigFile(path: string): Promise<Record<string, unknown>> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`The settings file ${path} does not exist. Correct the config setting.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${path} is over the 1 MiB limit for a settings file. Shorten it.`);

  const { loadAll } = await import('js-yaml');
  let documents: unknown[];
  try {
    documents = loadAll(readFileSync(path, 'utf8')).filter((document) => document !== null);
  } catch (error) {
    throw new UserError(`${path} is not valid YAML in UTF-8. Correct it and run again: ${messageOf(error)}`);
  }
  const [values = {}, ...others] = documents;
  if (others.length > 0 || typeof values !== 'object' || Array.isArray(values)) {
    throw new UserError(`${path} must be one YAML mapping of settings, such as "threshold: 5%".`);
  }

  const names = FILE_SETTINGS.map(([key]) => settingName(key));
  const unknown = Object.keys(values as object).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = suggest(unknown, names) || ' "rocprof-gate counters --settings" lists the ones that exist.';
    throw new UserError(`${path}: "${unknown}" is not a setting of this file.${hint}`);
  }
  return values as Record<string, unknown>;
}
