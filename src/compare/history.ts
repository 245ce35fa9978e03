// Each quantity over the profiles of a history, with its steps marked.
import { ProfileView } from '../metrics/profile-view.ts';
import type { Profile } from '../profile/profile.ts';
import type { Estimate } from '../stats/estimate.ts';
import { median } from '../stats/order.ts';
import type { HistoryPoint } from './comparison.ts';
import { heaviestIn } from './match/phases.ts';
import { sidesOf } from './match/sides.ts';
import { Excuses } from './policy/excuses.ts';
import type { Measured } from './questions/answer.ts';
import { askFigure, figureIn } from './questions/figures.ts';
import { askLapTime } from './questions/lap-time.ts';
import { askOwnTime } from './questions/own-time.ts';
import type { JudgeSettings } from './settings.ts';

export function pointsOf({ centres, jobs, marks }: Estimate, history: ProfileView[]): HistoryPoint[] {
  return centres.map((centre, at) => ({
    commit: history[jobs[at] ?? 0]?.profile.commit,
    ns: Math.round(Math.exp(centre)),
    step: marks[at] === 'step' || undefined,
    outlier: marks[at] === 'outlier' || undefined,
  }));
}

export interface Series {
  /** For a figure, `ns` is its value. */
  points: HistoryPoint[];
  /** For each point, its place among the profiles. */
  profiles: number[];
  /** The standard deviation between jobs of one level, as a fraction. */
  noise: number;
}

export interface Histories {
  /** Those of the newest profile, longest total first. */
  kernels: (Series & { kernel: string; isHot: boolean })[];
  /** Elapsed time per lap of each main loop of the first rank, named by its heaviest kernel. */
  loops: (Series & { kernel: string })[];
  figures: (Series & { name: string; better: 'lower' | 'higher' })[];
}

type HistorySettings = Pick<JudgeSettings, 'aliases' | 'threshold' | 'figures'>;

/** `profiles` is oldest first. `wanted` picks kernels by their name and their place in the list. */
export function historiesOf(
  profiles: Profile[],
  given: HistorySettings,
  wanted = (_name: string, _place: number) => true,
): Histories {
  const views = profiles.map((profile) => new ProfileView(profile));
  const newest = views.at(-1);
  if (!newest) return { kernels: [], loops: [], figures: [] };
  const { aliases, threshold } = given;
  // A figure that the settings do not describe is still worth drawing.
  const recorded = Object.keys(newest.runs[0]?.figures ?? {}).map((name) => [name, { better: 'lower' }]);
  const figures: NonNullable<JudgeSettings['figures']> = { ...Object.fromEntries(recorded), ...given.figures };
  const sides = sidesOf(
    views,
    newest,
    { aliases, threshold, figures, judge: 'time', suite: 'auto', maxRuns: 1 },
    views.length,
  );
  const excuses = new Excuses(sides);
  const seriesOf = ({ estimate }: Measured): Series => ({
    points: pointsOf(estimate, views),
    profiles: estimate.jobs,
    noise: Math.max(estimate.scatter, Math.sqrt(estimate.jobNoise.variance / 2)),
  });

  return {
    kernels: sides.pairs
      .toSorted((a, b) => b.after.totalNs - a.after.totalNs)
      .filter(({ name }, place) => wanted(name, place))
      .map((pair) => askOwnTime(sides, excuses, pair))
      .flatMap(({ pair, whole, isHot }) => (whole ? { kernel: pair.name, isHot, ...seriesOf(whole) } : [])),
    loops: sides.loops
      .filter(({ reference }) => reference.rank === sides.loops[0]?.reference.rank)
      .sort((a, b) => b.reference.totalNs - a.reference.totalNs)
      .flatMap((loop) => {
        const { elapsed } = askLapTime(sides, excuses, loop);
        return elapsed ? { kernel: heaviestIn(loop.reference)?.name ?? '', ...seriesOf(elapsed) } : [];
      }),
    figures: Object.entries(figures).flatMap(([name, { better }]) => {
      const answer = askFigure(sides, name);
      if (!answer) return [];
      const series = seriesOf(answer);
      const valueAt = (at: number) => median(figureIn(views[series.profiles[at] ?? 0] as ProfileView, name));
      return { name, better, ...series, points: series.points.map((point, at) => ({ ...point, ns: valueAt(at) })) };
    }),
  };
}
