// Slowdowns that each passed, added up. They are held against a change only if it adds to them.
import { findBaseline, recordsOfWorkload, type Wanted } from '../baselines/find.ts';
import { recordsOfJob } from '../baselines/jobs.ts';
import { gpuOf } from '../baselines/layout.ts';
import { Lineage } from '../baselines/lineage.ts';
import { compare } from '../compare/compare.ts';
import type { Comparison, Finding } from '../compare/comparison.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { environmentKey } from '../profile/environment.ts';
import type { Profile } from '../profile/profile.ts';

/** The change that takes a drift past its limit need not be surely slower, but it must be by this much. */
const LEAST_SHARE = 0.005;

export async function releaseCommit(repository: Repository, { driftSince }: Settings): Promise<string | undefined> {
  if (driftSince === undefined) return undefined;
  const commit = await repository.resolve(driftSince);
  if (commit) return commit;
  throw new UserError(`drift-since is "${driftSince}", which is no tag or full commit id. Correct it.`);
}

/** The profiles that drift is counted from: the release's, or those of a later commit whose drift was accepted. */
export async function driftOrigin(
  repository: Repository,
  lineage: Lineage,
  wanted: Wanted,
  release: string,
  candidate: Profile,
): Promise<Profile[]> {
  const gpu = gpuOf(environmentKey(candidate));
  const records = recordsOfWorkload(lineage, wanted.workload).filter((each) => gpuOf(each.environment) === gpu);
  const placed = records.some((each) => each.acceptsDrift) ? await lineage.nearest(records, records.length) : [];
  const accepted = recordsOfJob(placed, wanted.key, wanted.jobs).own.find((each) => each.acceptsDrift)?.commit;
  const isLater = accepted && (await repository.committedAt(accepted)) > (await repository.committedAt(release));
  const from = new Lineage(repository, lineage.store, { commit: isLater ? accepted : release });
  const { history } = await findBaseline(from, wanted, candidate);
  return history.filter(({ commit }) => commit === history.at(-1)?.commit);
}

/** By time, also where work is judged: a limit this wide is past a runner's noise. */
function driftPastLimit(origin: Profile[], profile: Profile, settings: Settings): Finding[] {
  const rules = settings.rules?.filter(({ level }) => level === 'ignore');
  const limit = { rules, threshold: settings.driftThreshold, judge: 'time', figures: undefined, subset: true } as const;
  return compare(origin, profile, { ...settings, ...limit })
    .findings.filter(({ kind, level }) => kind === 'slower' && level === 'fail')
    .map((finding) => ({ ...finding, kind: 'drift', since: origin.at(-1)?.commit }));
}

const areOfOne = (a: Finding, b: Finding) =>
  a.kernel === b.kernel && (a.kernel !== null || (a.loop === b.loop && a.metric === b.metric));

/** What the change itself did to the kernel or loop that has drifted. */
function ownShare({ kernels, loops, findings }: Comparison, drift: Finding): Pick<Finding, 'change' | 'interval'> {
  if (drift.kernel !== null) return kernels.find(({ name }) => name === drift.kernel)?.time ?? {};
  const loop = loops?.find(({ kernel }) => kernel === drift.loop);
  const ns = drift.metric === 'elapsed' ? 'elapsedNs' : 'kernelNs';
  const found = findings.find((each) => each.kind === 'slower' && areOfOne(each, drift));
  return found ?? { change: loop && loop.after[ns] / loop.before[ns] - 1 };
}

interface Drifting {
  origin?: Profile[];
  history: Profile[];
  profile: Profile;
  settings: Settings;
  /** A record reports all drift, since it speaks for the branch. */
  isRecord: boolean;
}

export function withDrift(comparison: Comparison, drifting: Drifting): Comparison {
  const { origin, history, profile, settings, isRecord } = drifting;
  const past = origin?.length ? driftPastLimit(origin, profile, settings) : [];
  const before = history.at(-1);
  const pastBefore = origin && before && past.length > 0 ? driftPastLimit(origin, before, settings) : [];
  const addsTo = (drift: Finding) => {
    const { change = 0, interval: [least] = [0] } = ownShare(comparison, drift);
    const crosses = drift.level === 'fail' && !pastBefore.some((each) => areOfOne(each, drift));
    return least > 0 || (crosses && change > LEAST_SHARE);
  };

  const blocking = past.filter(addsTo);
  const standing = isRecord ? past.filter((drift) => !blocking.includes(drift)) : [];
  const isKept = (finding: Finding) =>
    finding.kind !== 'drift' || (origin === undefined && (isRecord || addsTo(finding)));
  const unknown = `No baseline is of ${settings.driftSince} or its past, so drift was not judged. Record that commit.`;
  return {
    ...comparison,
    verdict: blocking.length > 0 ? 'regression' : comparison.verdict,
    findings: [
      ...comparison.findings.filter(({ level }) => level === 'fail'),
      ...blocking,
      ...standing.map((drift): Finding => ({ ...drift, level: 'warn' })),
      ...comparison.findings.filter((finding) => finding.level !== 'fail' && isKept(finding)),
    ],
    warnings: [...comparison.warnings, ...(origin?.length === 0 && before ? [unknown] : [])],
  };
}
