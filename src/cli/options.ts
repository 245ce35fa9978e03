import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadSettings, type Overrides } from '../config/load.ts';
import { describeSetting, type Group, SETTINGS, type Settings, settingName } from '../config/settings.ts';
import { lines } from '../config/values.ts';

/** For a flag that may be given several times. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** The parser of a flag that counts something. */
export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

/** Gives the command a flag for each setting in these groups. Defaults are only shown: the file must be able to win. */
export function addSettings(command: Command, ...groups: Group[]): Command {
  for (const [key, definition] of SETTINGS) {
    const { group, schema, value, only } = definition;
    if (only === 'file' || (group !== 'general' && !groups.includes(group))) continue;
    const flags = `--${settingName(key)} ${value ? `<${value}>` : '[true|false]'}`;
    const option = new Option(flags, describeSetting(definition));
    command.addOption(schema === lines ? option.argParser(collect) : option);
  }
  return command;
}

/** `workload` is the words after `--`, for the commands that take them. */
export function settingsOf(command: Command, workload: string[] = []): Promise<Settings> {
  return loadSettings({ ...command.opts<Overrides>(), command: workload });
}
