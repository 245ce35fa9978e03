// The gate on a laptop, or on any CI but GitHub's.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { matrixKey } from '../../baselines/jobs.ts';
import { UNKNOWN } from '../../baselines/layout.ts';
import { outcomeOf, type Result } from '../../compare/result.ts';
import type { Settings } from '../../config/settings.ts';
import { openLocalRepository } from '../../git/local-repository.ts';
import { isStream, realPath, writeWhole } from '../../system/files.ts';
import type { Job } from '../../system/job.ts';
import { check } from '../check.ts';
import { fails } from '../fail-on.ts';
import { checkOutputs } from '../outputs.ts';
import { recordResult } from '../record.ts';
import { REPORT_FILES, writeReportFiles } from '../report-files.ts';
import { type ChangeOptions, localChange } from './change.ts';
import { withBaselines } from './fork.ts';

export interface LocalOptions extends ChangeOptions {
  accept?: boolean;
  reportDir?: string;
  /** The file that the caller will write the result to. */
  output?: string;
  log?: string;
}

export async function checkLocally(
  settings: Settings,
  job: Job,
  options: LocalOptions,
): Promise<{ result: Result; failed: boolean; output?: string }> {
  const { output, log, reportDir } = options;
  const reports = reportDir === undefined ? [] : Object.values(REPORT_FILES).map((name) => join(reportDir, name));
  await checkOutputs({ '--output': output, '--log': log, '--report-dir': reports }, [], settings);
  // However this run ends, an earlier one's files must not pass for its own.
  for (const report of reports) if (!isStream(report)) rmSync(realPath(report), { force: true });

  const own = await openLocalRepository(settings, job);
  const repository = options.record ? own : await withBaselines(own, settings);
  const key = { matrix: matrixKey(settings.name ?? '', settings.matrix?.values ?? []), inputs: UNKNOWN };
  const findChange = () => localChange(repository, settings, options);
  const { profile, toRecord, failOn, ...checked } = await check({ settings, job, repository, key, findChange });

  let { result } = checked;
  if (options.accept && result.comparison && (outcomeOf(result) === 'regression' || fails(result, failOn))) {
    result = { ...result, accepted: true, notes: [...(result.notes ?? []), 'Accepted by --accept.'] };
  }
  if (toRecord) {
    const origin = { commit: toRecord.commit, job: key, run: UNKNOWN, attempt: UNKNOWN };
    result = await recordResult(toRecord.store, result, { ...toRecord.profile, accepted: options.accept }, origin);
  }
  if (reportDir !== undefined) await writeReportFiles(reportDir, { results: [result], profile, job, settings });
  if (log !== undefined) writeWhole(log, readFileSync(job.fullLogFile));
  return { result, failed: fails(result, failOn), output: checked.output };
}
