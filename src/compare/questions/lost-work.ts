// What could not be checked is not green: work that is gone, with nothing in its place.
import { groupBy, maxBy, sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { FEWEST_LAPS } from '../../profile/loops.ts';
import { roleOf } from '../../profile/names.ts';
import type { Finding } from '../comparison.ts';
import type { Pairing, Sized } from '../match/pairs.ts';
import type { Sides } from '../match/sides.ts';
import type { Rules } from '../rules.ts';
import { changeBetween, type Outcome } from './answer.ts';

/** Even a far quicker successor takes this share of the time of what it replaced. */
const LEAST_SUCCESSOR = { inALoop: 0.01, once: 0.05 };

/** A process with less of the mean rank's time is a helper, such as a compiler's. */
const LEAST_RANK = 0.1;

const timeOf = (kernels: Sized[]) => sumBy(kernels, ({ totalNs }) => totalNs);

const lost = (kernel: string | null, metric: string, before: number, after: number): Finding => ({
  kind: 'lost',
  kernel,
  metric,
  ...changeBetween(before, after),
  level: 'fail',
  causes: [],
});

function ownKernels({ pairs, added, removed }: Pairing, rules: Rules): Pairing {
  const isOwn = ({ kernel }: Sized) =>
    roleOf(kernel.name) === 'compute' && rules.forChange(kernel.name, 'time')?.level !== 'ignore';
  return {
    pairs: pairs.filter(({ after }) => isOwn(after)),
    added: added.filter(isOwn),
    removed: removed.filter(isOwn),
  };
}

/** Most of the work is gone, or its loop ended too soon to be judged. */
export function lostKernels(all: Pairing, rules: Rules): Finding | undefined {
  const { pairs, added, removed } = ownKernels(all, rules);
  const before = timeOf(removed) + timeOf(pairs.map((pair) => pair.before));
  const after = timeOf(added) + timeOf(pairs.map((pair) => pair.after));
  if (!(after < before / 2)) return undefined;
  const hasSuccessor = (goneNs: number) =>
    (added.some(({ calls }) => calls >= FEWEST_LAPS) && timeOf(added) >= LEAST_SUCCESSOR.inALoop * goneNs) ||
    timeOf(added) +
      sumBy(
        pairs,
        (pair) =>
          Math.max(0, pair.after.totalNs - pair.before.totalNs) *
          Number(pair.isChanged || pair.after.totalNs > 1.1 * pair.before.totalNs),
      ) >=
      LEAST_SUCCESSOR.once * goneNs;

  if (timeOf(removed) > before / 2 && !hasSuccessor(timeOf(removed))) {
    const heaviest = maxBy(removed, ({ totalNs }) => totalNs) as Sized;
    const causes = [
      { metric: 'time', text: 'no longer runs', kernel: heaviest.kernel.name, before: heaviest.totalNs, after: 0 },
    ];
    return { ...lost(null, 'time', before, after), causes };
  }
  const looping = pairs.filter((pair) => pair.before.calls >= 2 * FEWEST_LAPS && pair.before.totalNs > before / 100);
  const shortest = maxBy(looping, (pair) => -pair.after.calls);
  const isCutShort =
    looping.every((pair) => pair.after.calls <= pair.before.calls / 4) &&
    timeOf(looping.map((pair) => pair.before)) > before / 2;
  // A few launches that each do far more are the same work in larger pieces.
  const isBatched = looping.some(
    ({ before: was, after: now }) => now.totalNs / now.calls > (2 * was.totalNs) / was.calls,
  );
  if (!shortest || !isCutShort || isBatched || shortest.after.calls >= FEWEST_LAPS || hasSuccessor(before))
    return undefined;
  return { ...lost(null, 'calls', shortest.before.calls, shortest.after.calls), loop: shortest.name };
}

function workingRanks(view: ProfileView): number[] {
  const ranks = groupBy(view.profile.launches.keys(), (at) => view.launch(at).rank);
  const totals = [...ranks.values()].map((launches) => view.mean('totalNs', launches));
  const least = (LEAST_RANK * sumBy(totals, (ns) => ns)) / totals.length;
  return totals.filter((ns) => ns >= least);
}

function lostRanks({ baseline, candidate }: Sides): Finding | undefined {
  const [before, after] = [workingRanks(baseline), workingRanks(candidate)];
  const [beforeNs, afterNs] = [before, after].map((totals) => sumBy(totals, (ns) => ns)) as [number, number];
  // Fewer ranks that do all the work between them are judged as slower.
  const isSharedOut = afterNs / beforeNs > (1 + after.length / before.length) / 2;
  return after.length < before.length && !isSharedOut ? lost(null, 'ranks', before.length, after.length) : undefined;
}

function lostByRules({ rules, removed, candidate }: Sides): Finding[] {
  const orphans = new Set(
    rules.without(candidate.timedKernels().map(({ name }) => name)).filter(({ level }) => level === 'fail'),
  );
  if (orphans.size === 0) return [];
  const hadOrphan = ({ kernel }: Sized) => {
    const unmatched = new Set(rules.without([kernel.name]));
    return [...orphans].some((rule) => !unmatched.has(rule));
  };
  return removed.filter(hadOrphan).map(({ kernel, totalNs }) => lost(kernel.name, 'time', totalNs, 0));
}

/** A baseline that lost a rank would hide that rank's slowdown. */
function uncomparedRanks({ baseline, candidate }: Sides): string[] {
  const [before, after] = [workingRanks(baseline).length, workingRanks(candidate).length];
  if (before >= after) return [];
  return [
    `The baseline has only ${before} of ${after} ranks, so the others were compared with nothing. Check that it is whole, or record a new one.`,
  ];
}

export function lostWork(sides: Sides): Outcome {
  if (sides.settings.subset) return {};
  const ofWorkload = lostRanks(sides) ?? lostKernels(sides, sides.rules);
  return { findings: [...(ofWorkload ? [ofWorkload] : []), ...lostByRules(sides)], unchecked: uncomparedRanks(sides) };
}
