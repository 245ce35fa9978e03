import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { foldersToTop } from '../system/top-folder.ts';
import { FILE_SETTINGS, settingName } from './settings.ts';
import { suggest } from './suggest.ts';

export const CONFIG_FILE = 'rocprof-gate.yml';
export const CONFIG_FILES = [CONFIG_FILE, 'rocprof-gate.yaml'];
const MAX_BYTES = 1 << 20;

/** Where the file is looked for, in order. */
export function configFolders(workingDirectory = '.'): string[] {
  return [...new Set([workingDirectory, '.', ...foldersToTop(workingDirectory), ...foldersToTop('.')])];
}

export const configPaths = (folders: string[]) =>
  folders.flatMap((folder) => CONFIG_FILES.map((name) => join(folder, name)));

export const findConfigFile = (folders: string[]) => configPaths(folders).find(existsSync);

export function checkConfigFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`The settings file ${path} does not exist. Correct the config setting.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${path} is over the 1 MiB limit for a settings file. Shorten it.`);
}

/** The file's values by setting name, still unchecked. */
export async function parseConfig(text: string, path: string): Promise<Record<string, unknown>> {
  const { loadAll } = await import('js-yaml');
  let documents: unknown[];
  try {
    documents = loadAll(text).filter((document) => document !== null);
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
