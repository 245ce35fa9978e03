// The two sides of a comparison, paired: what every question is asked of.
import { sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { roleOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Places } from '../../stats/estimate.ts';
import { scatterOf } from '../../stats/levels.ts';
import { median } from '../../stats/order.ts';
import { leastHotNs } from '../hot.ts';
import { Rules } from '../rules.ts';
import type { JudgeSettings } from '../settings.ts';
import { Ledgers } from './ledger.ts';
import { type LoopPairing, pairLoops } from './loops.ts';
import { type KernelPair, type Pairing, pairKernels, perCallValues } from './pairs.ts';
import { Tracks } from './phases.ts';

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

/** Enough for a level and its noise. */
const JOBS_FOR_LOOPS = 8;

const FEWEST_JOBS_FOR_SCATTER = 4;
const MOST_KERNELS_FOR_SCATTER = 100;
/** A runner's jobs are not taken to scatter more than this, so that a larger reversal is a disturbed job. */
const MOST_SCATTER = 0.02;

function runnerScatter(hot: KernelPair[]): number {
  const scatters = hot.slice(0, MOST_KERNELS_FOR_SCATTER).map((pair) => {
    const jobs = perCallValues(pair, pair.slices).jobs.filter(({ length }) => length > 0);
    return scatterOf(
      jobs.map((values) => Math.log(median(values))),
      MOST_SCATTER,
    );
  });
  // Each rests on few jobs, and most such estimates are too low.
  return scatters.length > 2 ? 1.15 * median(scatters) : 0;
}

const cardOf = ({ environment }: Profile) => environment.card ?? environment.pciAddress;

export function sidesOf(
  history: ProfileView[],
  candidate: ProfileView,
  settings: JudgeSettings,
  depth = JOBS_FOR_LOOPS,
): Sides {
  const baseline = history.at(-1) as ProfileView;
  const pairing = pairKernels(history, candidate, settings.aliases);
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
