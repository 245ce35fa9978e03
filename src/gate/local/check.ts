// The gate on a laptop, or on any CI but GitHub's.
import { join } from 'node:path';
import { NO_LEG, UNKNOWN } from '../../baselines/layout.ts';
import type { Result } from '../../compare/result.ts';
import type { Settings } from '../../config/settings.ts';
import { openLocalRepository } from '../../git/local-repository.ts';
import type { Job } from '../../system/job.ts';
import { checkWritable } from '../../system/writable.ts';
import { check } from '../check.ts';
import { recordResult } from '../record.ts';
import { REPORT_FILES, writeReportFiles } from '../report-files.ts';
import { type ChangeOptions, localChange } from './change.ts';

export interface LocalOptions extends ChangeOptions {
  reportDir?: string;
  /** The file that the caller will write the result to. */
  output?: string;
}

export async function checkLocally(settings: Settings, job: Job, options: LocalOptions): Promise<Result> {
  if (options.output !== undefined) checkWritable(options.output);
  if (options.reportDir !== undefined) checkWritable(join(options.reportDir, REPORT_FILES.json));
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
  return result;
}
