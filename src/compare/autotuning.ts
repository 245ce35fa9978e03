// Finds the shapes that an autotuner tried and dropped. They are slow by nature, and say nothing about the winner.
import type { ProfileView } from '../metrics/profile-view.ts';
import type { Shape } from '../profile/kernels.ts';

export const FEWEST_BENCHMARK_CALLS = 5;
const MOST_TRIALS_BEFORE_A_WINNER = 64;
/** A shape that takes longer than this many times another is another size of problem. */
const SLOWEST_TRIAL = 4;

/** A trial ran a few times, and was followed by a quicker shape that is launched otherwise or ran far longer. */
export function autotuningTrials(view: ProfileView, shapes: Shape[]): Shape[] {
  const timed = shapes
    .map((shape) => {
      const [calls, totalNs] = [view.mean('calls', shape.launches), view.mean('totalNs', shape.launches)];
      return { shape, calls, totalNs, ns: totalNs / calls };
    })
    .sort((a, b) => a.shape.firstNs - b.shape.firstNs);
  if (timed.every(({ calls }) => calls < FEWEST_BENCHMARK_CALLS)) return [];
  return timed
    .filter(
      (trial, at) =>
        trial.calls < FEWEST_BENCHMARK_CALLS &&
        timed
          .slice(at + 1, at + 1 + MOST_TRIALS_BEFORE_A_WINNER)
          .some(
            (winner) =>
              winner.ns < trial.ns &&
              trial.ns < SLOWEST_TRIAL * winner.ns &&
              (winner.shape.workgroup !== trial.shape.workgroup || winner.totalNs > 2 * trial.totalNs),
          ),
    )
    .map(({ shape }) => shape);
}
