import * as core from '@actions/core';
import { failedResult } from '../gate/record.ts';
import { Repository } from '../git/repository.ts';
import { createClient } from '../github/client.ts';
import { withJob } from '../system/job.ts';
import { announce } from './announce.ts';
import { readSettings } from './inputs.ts';
import { checkMode, measureMode } from './measuring.ts';
import { reportMode } from './reporting.ts';
import { print } from './runner-log.ts';
import { JOB_ID, readTrigger } from './trigger.ts';

const MODES = { check: checkMode, measure: measureMode, report: reportMode };

try {
  const settings = await readSettings();
  const token = settings.githubToken;
  if (token) core.setSecret(token);
  const trigger = readTrigger();
  await withJob(
    print,
    async (job) => {
      const repository = await Repository.open({
        folder: settings.workingDirectory ?? '.',
        workDir: job.workDir,
        trusted: process.env.GITHUB_WORKSPACE,
        server: trigger.server,
        token,
        fallbackUrl: trigger.repositoryUrl,
      });
      const client = createClient(token, trigger.repo);
      await MODES[settings.mode]({ settings, trigger, client, repository, job, notes: [] });
    },
    print,
  );
} catch (error) {
  await announce([failedResult({ workload: JOB_ID }, error)], { failed: true });
}
