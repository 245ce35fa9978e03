import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { findConfigFile, readConfigFile } from './file.ts';
import { ruleSchema } from './rules.ts';
import { DEFINITIONS, SETTINGS, type SettingKey, type Settings, settingName, variableName } from './settings.ts';
import { suggest } from './suggest.ts';

/** Flags or Action inputs, as given. An empty one counts as not given. */
export type Overrides = Partial<Record<SettingKey, unknown>>;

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

/** A flag or input beats the environment, which beats the file. `config` is left as the file that was read. */
export async function loadSettings(overrides: Overrides, env: NodeJS.ProcessEnv = process.env): Promise<Settings> {
  const outsideFile = (key: SettingKey) => [overrides[key], env[variableName(key)]].find(isGiven) as string | undefined;
  const config = outsideFile('config') ?? findConfigFile([outsideFile('workingDirectory') ?? '.', '.']);
  const file = config === undefined ? {} : await readConfigFile(config);

  const settings: Overrides = {};
  for (const [key, definition] of SETTINGS) {
    const sources: [value: unknown, origin: string][] = [
      [overrides[key], ''],
      [env[variableName(key)], `${variableName(key)}: `],
      [file[settingName(key)], `${config}: `],
      [definition.default, ''],
    ];
    const source = sources.find(([value]) => isGiven(value));
    if (source) settings[key] = parseSetting(key, ...source);
  }
  return { ...settings, config } as Settings;
}
