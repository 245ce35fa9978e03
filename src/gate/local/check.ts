// The gate on a laptop, or on any CI but GitHub's.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_LEG, UNKNOWN } from '../../baselines/layout.ts';
import type { Result } from '../../compare/result.ts';
import type { Settings } from '../../config/settings.ts';
import { checkOutputs } from '../../formats/outputs.ts';
import { openLocalRepository } from '../../git/local-repository.ts';
import { writeWhole } from '../../system/files.ts';
import type { Job } from '../../system/job.ts';
import { check } from '../check.ts';
import { recordResult } from '../record.ts';
import { REPORT_FILES, writeReportFiles } from '../report-files.ts';
import { type ChangeOptions, localChange } from './change.ts';

export interface LocalOptions extends ChangeOptions {
  reportDir?: string;
  /** The file that the caller will write the result to. */
  output?: string;
  log?: string;
}

export async function checkLocally(
  settings: Settings,
  job: Job,
  options: LocalOptions,
): Promise<{ result: Result; output?: string }> {
  const { output, log, reportDir } = options;
  const reports = reportDir === undefined ? [] : Object.values(REPORT_FILES).map((name) => join(reportDir, name));
  await checkOutputs({ '--output': output, '--log': log, '--report-dir': reports }, [], settings);
  const repository = await openLocalRepository(settings, job);
  const { profile, toRecord, ...checked } = await check({
    settings,
    job,
    repository,
    workload: settings.name ?? 'default',
    leg: NO_LEG,
    findChange: () => localChange(repository, settings, options),
  });
  const key = { leg: NO_LEG, run: UNKNOWN, attempt: UNKNOWN };
  const result = toRecord
    ? await recordResult(toRecord.store, checked.result, toRecord.profile, { ...key, commit: toRecord.commit })
    : checked.result;
  if (options.reportDir !== undefined) {
    await writeReportFiles(options.reportDir, { results: [result], profile, job, settings });
  }
  if (log !== undefined) writeWhole(log, readFileSync(job.fullLogFile));
  return { result, output: checked.output };
}
