// The gate, as both the command line and the Action run it: find the baseline, measure, compare.
import { noBaseline } from '../baselines/find.ts';
import { matrixLabel } from '../baselines/jobs.ts';
import type { JobKey } from '../baselines/layout.ts';
import { type Base, isEmpty } from '../baselines/lineage.ts';
import type { Store } from '../baselines/store.ts';
import { compare } from '../compare/compare.ts';
import type { Comparison } from '../compare/comparison.ts';
import type { Result } from '../compare/result.ts';
import type { Settings } from '../config/settings.ts';
import { outputOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { masked, secretsIn } from '../measure/isolation.ts';
import type { Profile } from '../profile/profile.ts';
import type { Job } from '../system/job.ts';
import { measureChange } from './base/measure-change.ts';
import { baseRules, settingsForBoth } from './base-rules.ts';
import { withDrift } from './drift.ts';
import { type FailOn, fails, stricter } from './fail-on.ts';
import { readGivenProfile } from './given-profile.ts';
import { MeasurementFailed } from './measuring/measure.ts';
import { failedResult } from './record.ts';
import { openStored, UNNAMED } from './stored.ts';

/** What is being judged, and against what. */
export interface Change {
  commit?: string;
  /** Absent if the commit shares no history with the branch that it is measured against. */
  base?: Base;
  /** The profile is to be a baseline, so it is measured in full. */
  record: boolean;
}

export interface CheckRequest {
  settings: Settings;
  /** If the change edits the inputs of its workflow's step. */
  withBaseInputs?: Settings;
  job: Job;
  repository: Repository;
  /** Of the workflow's job, which names a workload that has no name. */
  jobId?: string;
  key: JobKey;
  /** Called here, so that its failure is reported like any other. */
  findChange(): Promise<Change>;
}

export interface Checked {
  result: Result;
  /** With an error, whatever had been measured. */
  profile?: Profile;
  base?: string;
  /** The commits of the base's branch that the baseline lacks, so that their effect is in the comparison. */
  unmeasured: string[];
  recordedWith: string[];
  /** With the base's, if the change edits its own rules. */
  failOn: FailOn;
  /** With an error, the last that the failed command wrote. */
  output?: string;
  /** Present if the profile is whole and should be recorded. */
  toRecord?: { store: Store; profile: Profile; commit: string };
}

const identityOf = ({ settings, jobId }: Pick<CheckRequest, 'settings' | 'jobId'>) => ({
  workload: settings.name ?? jobId ?? UNNAMED,
  variant: matrixLabel(settings.matrix?.values ?? []),
});

function unmeasuredBase([base, ...older]: string[], { baseline }: Comparison, { build }: Settings): string[] {
  if (base === undefined) return [];
  const range = `${baseline?.commit?.slice(0, 7)}..${base.slice(0, 7)}`;
  const distance = older.length > 0 ? `${older.length + 1} commits` : '1 commit';
  return [
    `The base was never measured, and the baseline is ${distance} before it. The slowdown may come from ${range} and not from this change.${build === undefined ? ' With the build setting, the gate measures the base too.' : ''}`,
  ];
}

/** The change's own comparison, unless the base's rules give a worse one. */
async function judgeByBoth(judgeBy: (rules: Settings) => Promise<Comparison>, own: Settings, base?: Settings) {
  const comparison = await judgeBy(own);
  if (!base) return comparison;
  // The change's aliases say what it has renamed.
  const byBase = await judgeBy({ ...base, aliases: { ...base.aliases, ...own.aliases } }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    // The change may be the one that removes a rule which cannot be checked.
    comparison.warnings.push(`The base's rules could not be applied. ${error.message}`);
    return comparison;
  });
  const failOn = stricter(own.failOn, base.failOn);
  const weight = (each: Comparison) =>
    each.verdict === 'regression' ? 2 : Number(fails({ workload: '', warnings: [], comparison: each }, failOn));
  return weight(byBase) > weight(comparison) ? byBase : comparison;
}

async function judge(request: CheckRequest): Promise<Checked> {
  const { settings, job, repository } = request;
  const found = await request.findChange();
  const change = { ...found, record: found.record && !settings.subset && settings.baselineRun === undefined };
  const { commit, base, record } = change;
  const isChange = commit && base && base.commit !== commit;
  const rules = isChange ? await baseRules(request, [base.commit, commit]) : undefined;
  const stored = settings.baselineRun === undefined ? await openStored(request, change, rules?.settings) : undefined;
  const { variant, workload } = { ...identityOf(request), ...(stored && { workload: stored.workload }) };

  let baseline = noBaseline();
  const findHistory = async (first: Profile) => {
    if (stored) baseline = await stored.find(first);
    return baseline.history;
  };
  const forBoth = { ...settingsForBoth(settings, rules?.settings), name: workload };
  const given = settings.profile?.length ? await readGivenProfile(request, forBoth, change) : undefined;
  const measured = given
    ? { profile: given, history: await findHistory(given), executions: undefined, base: undefined, warnings: [] }
    : await measureChange({
        ...job,
        repository,
        change,
        settings: forBoth,
        record,
        findHistory: stored && findHistory,
      });
  job.signal.throwIfAborted();
  const { history, executions } = measured;
  const profile = { ...measured.profile, workload, variant, commit, accepted: undefined };
  if (isEmpty(profile)) throw new UserError('The profile holds no kernel that ran. Measure it again.');
  // A new record is what mends the store.
  if (baseline.isDamaged && history.length === 0 && !record) {
    throw new UserError(`No baseline of "${workload}" can be read. Record the base again.\n${baseline.warnings[0]}`);
  }

  const judgeBy = async (each: Settings) => {
    const origin = await stored?.findDriftOrigin(profile, each);
    return withDrift(compare(history, profile, each), { origin, history, profile, settings: each, isRecord: record });
  };
  const comparison = await judgeByBoth(judgeBy, settings, rules?.settings).catch((error: unknown) => {
    throw error instanceof UserError ? new MeasurementFailed(error, { ...profile, partial: true }) : error;
  });
  // Once the base itself has been measured, what is stored, and how far back, no longer matters.
  if (measured.base?.decided && measured.base.commit === base?.commit) {
    baseline = { ...noBaseline(), recordedWith: baseline.recordedWith };
  }
  const { unmeasured = [], recordedWith } = baseline;
  const result: Result = {
    workload,
    variant,
    comparison,
    baselineDistance: baseline.unmeasured?.length,
    baselineLost: (comparison.verdict === 'no-baseline' && baseline.wasRecorded) || undefined,
    base: measured.base,
    executions,
    warnings: [...(rules?.warnings ?? []), ...baseline.warnings, ...(measured.warnings ?? [])],
    notes: [
      ...(comparison.verdict === 'regression' && !found.record ? unmeasuredBase(unmeasured, comparison, settings) : []),
      ...(found.record && settings.subset ? ['A subset is not recorded as a baseline.'] : []),
    ],
  };
  return {
    result,
    profile,
    base: base?.commit,
    unmeasured: base?.exclusive ? [base.commit, ...unmeasured] : unmeasured,
    recordedWith,
    failOn: stricter(settings.failOn, rules?.settings?.failOn),
    toRecord: record && commit && stored ? { store: stored.store, profile, commit } : undefined,
  };
}

/** Never throws: a failure is a result too. */
export async function check(request: CheckRequest): Promise<Checked> {
  try {
    return await judge(request);
  } catch (error) {
    const profile = error instanceof MeasurementFailed ? error.partial : undefined;
    const result = failedResult(identityOf(request), error);
    const safe = masked(result.error, secretsIn(process.env, request.settings.githubToken));
    const rest = { profile, unmeasured: [], recordedWith: [], failOn: request.settings.failOn };
    return { ...rest, result: { ...result, error: safe }, output: outputOf(error) };
  }
}
