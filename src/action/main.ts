import * as core from '@actions/core';
import { describeFailure } from '../errors.ts';
import { failedResult } from '../gate/record.ts';
import { loadAfterRepair } from '../git/visit/repair.ts';
import { createClient } from '../github/client.ts';
import { withJob } from '../system/job.ts';
import { exitOnUncaught } from '../system/uncaught.ts';
import { settingsWithBaseInputs } from './context/base-inputs.ts';
import { readInputs, withSettingsFile } from './context/inputs.ts';
import { pullOf } from './context/pull.ts';
import { JOB_ID, readTrigger } from './context/trigger.ts';
import { openRepository } from './context/workspace.ts';
import { checkMode, measureMode } from './modes/measuring.ts';
import { reportMode } from './modes/reporting.ts';
import { announce } from './publishing/announce.ts';
import { annotate, print } from './runner-log.ts';
import type { Step } from './step.ts';

const MODES = { check: checkMode, measure: measureMode, report: reportMode };

exitOnUncaught(core.ExitCode.Failure, (error) => annotate('error', describeFailure(error)));

try {
  const settings = await loadAfterRepair(readInputs, print, {
    trusted: process.env.GITHUB_WORKSPACE,
    expected: process.env.GITHUB_SHA,
  });
  const token = settings.githubToken;
  if (token) core.setSecret(token);
  const trigger = readTrigger();
  await withJob(
    print,
    async (job) => {
      const repository = await openRepository(settings, trigger, job);
      const step: Step = { settings, trigger, client: createClient(token, trigger.repo), repository, job, notes: [] };
      step.pull = await pullOf(step);
      step.settings = await withSettingsFile(step);
      step.withBaseInputs = await settingsWithBaseInputs(step);
      await MODES[step.settings.mode](step);
    },
    print,
  );
} catch (error) {
  await announce([failedResult({ workload: JOB_ID }, error)], { failed: true });
}
