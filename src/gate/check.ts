// The gate, as both the command line and the Action run it: find the baseline, measure, compare.
import { findBaseline, noBaseline, recordsOfWorkload } from '../baselines/find.ts';
import { digest, type Leg } from '../baselines/layout.ts';
import { type Base, Lineage } from '../baselines/lineage.ts';
import { openStore } from '../baselines/open.ts';
import type { Store } from '../baselines/store.ts';
import { compare } from '../compare/compare.ts';
import type { Result } from '../compare/result.ts';
import type { Settings } from '../config/settings.ts';
import { outputOf, UserError } from '../errors.ts';
import { readRuns } from '../formats/read.ts';
import { DEPTHS, type Repository } from '../git/repository.ts';
import { masked, secretsIn } from '../measure/isolation.ts';
import type { Profile } from '../profile/profile.ts';
import type { Job } from '../system/job.ts';
import { changedRules } from './changed-rules.ts';
import { MeasurementFailed, measure } from './measuring/measure.ts';
import { failedResult } from './record.ts';
import { type OwnBaseline, withoutTwins } from './twins.ts';

/** What is being judged, and against what. */
export interface Change {
  commit?: string;
  /** Absent if the commit shares no history with the branch that it is measured against. */
  base?: Base;
  /** The profile is to be a baseline, so it is measured in full. */
  record: boolean;
}

interface CheckRequest {
  settings: Settings;
  job: Job;
  repository: Repository;
  workload: string;
  variant?: string;
  leg: Leg;
  /** Called here, so that its failure is reported like any other. */
  findChange(): Promise<Change>;
}

interface Checked {
  result: Result;
  /** With an error, whatever had been measured. */
  profile?: Profile;
  /** The commits between the base and the baseline. */
  unmeasured: string[];
  recordedWith: string[];
  /** With an error, the last that the failed command wrote. */
  output?: string;
  /** Present if the profile is whole and should be recorded. */
  toRecord?: { store: Store; profile: Profile; commit: string };
}

/** Reads what it can of the store now, so that an unreadable one costs no GPU time. */
async function openBaselines(request: CheckRequest, { base }: Change) {
  const { repository, settings, workload, leg } = request;
  const store = await openStore(repository, settings, base?.commit);
  const lineage = base && new Lineage(repository, store, base);
  if (lineage && recordsOfWorkload(lineage, workload).length > 0) await lineage.lookBack(DEPTHS[0]);
  const find = async (profile: Profile) =>
    lineage
      ? withoutTwins(await findBaseline(lineage, workload, leg, profile), profile, settings, workload)
      : noBaseline('No commit was found that this one shares with its base branch, so there is no baseline.');
  return { store, find };
}

async function readGivenProfile(paths: string[], settings: Settings, change: Change): Promise<Profile> {
  if (settings.baselineRun !== undefined) {
    throw new UserError('profile and baseline-run are both set. Remove one: with profile, nothing is run.');
  }
  const profile = await readRuns(paths, settings);
  if (profile.partial) throw new UserError('The profile is of a job that was cut short. Measure it again.');
  if (change.record && profile.commit !== undefined && profile.commit !== change.commit) {
    throw new UserError(`The profile is of commit ${profile.commit}. Check that commit out to record it.`);
  }
  return profile;
}

async function judge(request: CheckRequest): Promise<Checked> {
  const { settings, job, repository, workload, leg } = request;
  const change = await request.findChange();
  const { commit, base } = change;
  const baselines = settings.baselineRun === undefined ? await openBaselines(request, change) : undefined;
  const record = change.record && baselines !== undefined;
  const isChange = commit && base && base.commit !== commit;
  const warnings = isChange ? await changedRules(repository, settings, [base.commit, commit]) : [];

  let baseline: OwnBaseline = noBaseline();
  const findHistory = async (first: Profile) => {
    if (baselines) baseline = await baselines.find(first);
    return baseline.history;
  };
  const given = settings.profile?.length ? await readGivenProfile(settings.profile, settings, change) : undefined;
  const measured = given
    ? { profile: given, history: await findHistory(given), executions: undefined }
    : await measure({
        ...job,
        settings: { ...settings, name: workload },
        record,
        findHistory: baselines && findHistory,
      });
  if (job.signal.aborted) throw new UserError('The job was cancelled, so nothing was judged or recorded.');

  const profile = { ...measured.profile, workload, commit, accepted: undefined };
  const result: Result = {
    workload,
    variant:
      request.variant ??
      (baseline.inMatrix || baseline.work ? `job ${(baseline.work ?? digest(leg)).slice(0, 4)}` : undefined),
    comparison: compare(measured.history, profile, settings),
    baselineDistance: baseline.unmeasured?.length,
    executions: measured.executions,
    warnings: [...warnings, ...baseline.warnings],
  };
  const toRecord = record && commit ? { store: baselines.store, profile, commit } : undefined;
  return { result, profile, unmeasured: baseline.unmeasured ?? [], recordedWith: baseline.recordedWith, toRecord };
}

/** Never throws: a failure is a result too. */
export async function check(request: CheckRequest): Promise<Checked> {
  try {
    return await judge(request);
  } catch (error) {
    const profile = error instanceof MeasurementFailed ? error.partial : undefined;
    const result = failedResult(request, error);
    const safe = masked(result.error, secretsIn(process.env, request.settings.githubToken));
    return { result: { ...result, error: safe }, profile, unmeasured: [], recordedWith: [], output: outputOf(error) };
  }
}
