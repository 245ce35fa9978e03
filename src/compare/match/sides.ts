// The two sides of a comparison, paired: what every question is asked of.
import { sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { roleOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Places } from '../../stats/estimate.ts';
import { scatterOf } from '../../stats/levels.ts';
import { medianVariance, withinGroups } from '../../stats/noise.ts';
import { median } from '../../stats/order.ts';
import { leastHotNs } from '../hot.ts';
import { Rules } from '../rules.ts';
import type { JudgeSettings } from '../settings.ts';
import { Ledgers } from './ledger.ts';
import { type LoopPairing, pairLoops } from './loops.ts';
import { type KernelPair, type Pairing, pairKernels, perCallValues } from './pairs.ts';
import { Tracks } from './tracks.ts';

export interface Sides extends Pairing, LoopPairing {
  /** Oldest first. The last is the baseline. */
  history: ProfileView[];
  baseline: ProfileView;
  candidate: ProfileView;
  settings: JudgeSettings;
  rules: Rules;
  tracks: Tracks;
  ledgers: Ledgers;
  places: Places;
  /** How much this runner's jobs scatter in the typical hot kernel, which one kernel's few jobs cannot show. */
  scatter: number;
  /** Of a run of the baseline, after warm-up: all kernels but the collectives, and the least that is hot. */
  totalNs: number;
  hotNs: number;
}

/** Enough for a level and its noise. Only kernels that could be hot are followed further back, for their drift. */
const USUAL_DEPTH = 8;

const FEWEST_JOBS_FOR_SCATTER = 4;
const MOST_KERNELS_FOR_SCATTER = 100;
/** A runner's jobs are not taken to scatter more than this, so that a larger reversal is a disturbed job. */
const MOST_SCATTER = 0.02;
/** One noisy kernel is no sign of a noisy runner, so its variance is clipped, and the mean is made up for that. */
const MOST_IN_MEDIANS = 5;
const CLIPPED_AWAY = 1.3;

/** Beyond what the noise of their runs explains. */
function runnerScatter(hot: KernelPair[]): number {
  const variances = hot.slice(0, MOST_KERNELS_FOR_SCATTER).map((pair) => {
    const jobs = perCallValues(pair, pair.slices).jobs.flatMap((runs) => (runs.length > 0 ? [runs.map(Math.log)] : []));
    const centres = jobs.map(median);
    const ofRuns = withinGroups(jobs, centres, MOST_SCATTER).variance * medianVariance(jobs.at(-1)?.length ?? 1);
    return { ofJobs: scatterOf(centres, MOST_SCATTER) ** 2, ofRuns };
  });
  if (variances.length <= 2) return 0;
  const pooled = (of: 'ofJobs' | 'ofRuns') => {
    const most = MOST_IN_MEDIANS * median(variances.map((each) => each[of]));
    return sumBy(variances, (each) => Math.min(most, each[of])) / variances.length;
  };
  return Math.sqrt(Math.max(0, CLIPPED_AWAY * pooled('ofJobs') - pooled('ofRuns')));
}

const cardOf = ({ environment }: Profile) => environment.card ?? environment.pciAddress;

export function sidesOf(
  history: ProfileView[],
  candidate: ProfileView,
  settings: JudgeSettings,
  depth = USUAL_DEPTH,
): Sides {
  const baseline = history.at(-1) as ProfileView;
  const pairing = pairKernels(history, candidate, settings.aliases, depth);
  const renamed = pairing.pairs.filter(({ name, before }) => before.kernel.name !== name);
  const rules = new Rules(settings.rules, new Map(renamed.map(({ name, before }) => [name, before.kernel.name])));
  const tracks = new Tracks(pairing);
  const loops = pairLoops(history, candidate, tracks, depth, settings.suite === false);
  const totals = [...pairing.pairs.map(({ before }) => before), ...pairing.removed]
    .filter(({ kernel }) => roleOf(kernel.name) !== 'collective')
    .map(({ totalNs }) => totalNs);
  const hotNs = leastHotNs(totals);
  const { job } = candidate.profile;
  return {
    ...pairing,
    ...loops,
    history,
    baseline,
    candidate,
    settings,
    rules,
    tracks,
    ledgers: new Ledgers(loops.loops, rules),
    places: {
      jobs: history.map(({ profile }) => cardOf(profile)),
      candidate: cardOf(candidate.profile),
      isSameSitting: job !== undefined && baseline.profile.job === job,
    },
    scatter:
      history.length < FEWEST_JOBS_FOR_SCATTER
        ? 0
        : runnerScatter(pairing.pairs.filter(({ before }) => before.totalNs >= hotNs)),
    totalNs: sumBy(totals, (ns) => ns),
    hotNs,
  };
}
