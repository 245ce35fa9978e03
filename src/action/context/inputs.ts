// The step's settings: its inputs, over the environment and the settings file.
import { getInput } from '@actions/core';
import { CONFIG_FILE, CONFIG_FILES, findConfigFile } from '../../config/file.ts';
import { loadSettings, type Overrides, readConfigFile, withConfigFile } from '../../config/load.ts';
import { SETTINGS, type Settings, settingName } from '../../config/settings.ts';
import { messageOf, UserError } from '../../errors.ts';
import type { Step } from '../step.ts';

export const readInputs = (replaced: Overrides = {}) =>
  loadSettings({ ...Object.fromEntries(SETTINGS.map(([key]) => [key, getInput(settingName(key))])), ...replaced });

/** For a file that is not in or above the current folder: the checkout is below it, is sparse, or there is none. */
export async function withSettingsFile({ settings, repository, trigger, notes }: Step): Promise<Settings> {
  if (settings.config !== undefined) return settings;
  const { checkout } = repository;
  const path = checkout && findConfigFile([checkout.git.folder]);
  if (path) return withConfigFile(settings, readConfigFile(path, checkout.git.folder));
  const text = await repository.fileText(checkout?.head ?? trigger.sha, CONFIG_FILES).catch((error: unknown) => {
    const unknown = `Whether the repository has a ${CONFIG_FILE} is not known. ${messageOf(error)}`;
    // Each result brings its own file's fail-on.
    if (settings.mode !== 'report') throw new UserError(unknown);
    notes.push(unknown);
  });
  return text ? withConfigFile(settings, { path: CONFIG_FILE, text }) : settings;
}
