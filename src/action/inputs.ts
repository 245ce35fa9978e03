// The step's settings: its inputs, over the environment and the settings file.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { CONFIG_FILE, CONFIG_FILES } from '../config/file.ts';
import { loadSettings, type Overrides } from '../config/load.ts';
import { SETTINGS, type Settings, settingName } from '../config/settings.ts';
import { messageOf } from '../errors.ts';
import type { Step } from './step.ts';

export function readSettings(overrides: Overrides = {}): Promise<Settings> {
  const inputs = SETTINGS.map(([key]) => [key, getInput(settingName(key))]);
  return loadSettings({ ...Object.fromEntries(inputs), ...overrides });
}

/** A report job needs no checkout, yet the file says when it fails and where it records. */
export async function withCommittedFile(step: Step): Promise<Step> {
  const { settings, repository, trigger, job, notes } = step;
  if (repository.checkout || settings.config !== undefined) return step;
  const text = await repository.fileText(trigger.sha, CONFIG_FILES).catch((error: unknown) => {
    notes.push(`Any ${CONFIG_FILE} was left out, since the repository could not be read. ${messageOf(error)}`);
  });
  if (!text) return step;
  const config = join(job.workDir, CONFIG_FILE);
  writeFileSync(config, text);
  return { ...step, settings: await readSettings({ config }) };
}
