import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { checkConfigFile, configFolders, findConfigFile, parseConfig } from './file.ts';
import { ruleSchema } from './rules.ts';
import { DEFINITIONS, SETTINGS, type SettingKey, type Settings, settingName, variableName } from './settings.ts';
import { suggest } from './suggest.ts';

/** Flags or Action inputs, as given. An empty one counts as not given. */
export type Overrides = Partial<Record<SettingKey, unknown>> & Pick<Settings, 'command'>;

export interface ConfigFile {
  path: string;
  text: string;
  /** The folder that its paths and scripts start from, if not the current one. */
  home?: string;
}

const isGiven = (value: unknown) => value !== undefined && value !== null && value !== '';

function parseSetting(key: SettingKey, value: unknown, origin: string): unknown {
  const parsed = v.safeParse(DEFINITIONS[key].schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;

  const [issue] = parsed.issues;
  const steps = (issue.path ?? []).map((step) => (typeof step.key === 'number' ? `item ${step.key + 1}` : step.key));
  const place = `${origin}${[settingName(key), ...('only' in DEFINITIONS[key] ? steps : [])].join(', ')}`;
  if (key === 'rules' && issue.type === 'strict_object' && issue.expected === 'never') {
    const keys = Object.keys(ruleSchema.entries);
    const hint = suggest(String(issue.input), keys) || ` A rule has ${keys.join(', ')}.`;
    throw new UserError(`${place} is not a key of a rule.${hint}`);
  }
  throw new UserError(`${place} is ${issue.received}: ${issue.message.replace(/[^?]$/, '$&.')}`);
}

/** A bare name of a program is looked up on PATH. */
function fromFolder(home: string, key: SettingKey, path: string): string {
  return isAbsolute(path) || (/rocprofv3/i.test(key) && !path.includes('/')) ? path : join(home, path);
}

/** The same flags and environment over another settings file, or over none. */
export async function withConfigFile(
  { overrides = {} }: Pick<Settings, 'overrides'>,
  file: ConfigFile | undefined,
): Promise<Settings> {
  const values = file ? await parseConfig(file.text, file.path) : {};
  const home = file?.home;
  const settings: Overrides = {};
  for (const [key, { default: fallback, value: kind = '' }] of SETTINGS) {
    const value = values[settingName(key)];
    if (isGiven(value) && !(key in overrides)) {
      const parsed = parseSetting(key, value, `${file?.path}: `) as string | string[];
      const moved = (path: string) => (home && /^(dir|file|path)$/.test(kind) ? fromFolder(home, key, path) : path);
      settings[key] = key === 'profile' ? [parsed].flat().map(moved) : moved(parsed as string);
    } else if (fallback !== undefined) settings[key] = parseSetting(key, fallback, '');
  }
  if (settings.run !== undefined && !overrides.command) settings.workingDirectory ??= home;
  return { ...settings, ...overrides, overrides, config: file?.path, configHome: home } as Settings;
}

export function readConfigFile(path: string, home?: string): ConfigFile {
  checkConfigFile(path);
  return { path, text: readFileSync(path, 'utf8'), home };
}

/** A flag or input beats the environment, which beats the file. `config` is left as the file that was read. */
export async function loadSettings(given: Overrides, env: NodeJS.ProcessEnv = process.env): Promise<Settings> {
  const parsed: Overrides = given.command?.length ? { command: given.command } : {};
  for (const [key] of SETTINGS) {
    const variable = variableName(key);
    if (isGiven(given[key])) parsed[key] = parseSetting(key, given[key], '');
    else if (isGiven(env[variable])) parsed[key] = parseSetting(key, env[variable], `${variable}: `);
  }
  const overrides = parsed as Partial<Settings>;
  const { config, workingDirectory = '.' } = overrides;
  const path = config ?? findConfigFile(configFolders(workingDirectory));
  if (path === undefined) return withConfigFile({ overrides }, undefined);
  const isAbove = config === undefined && ![workingDirectory, '.'].some((each) => !relative(each, dirname(path)));
  return withConfigFile({ overrides }, readConfigFile(path, isAbove ? dirname(path) : undefined));
}
