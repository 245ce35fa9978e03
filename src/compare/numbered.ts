// Pairs kernels that differ only by a number, such as a source line. Edits shift the numbers, but keep their order.
import type { Kernel } from '../profile/kernels.ts';
import { numberedName } from '../profile/names.ts';
import { type Alikeness, type Pair, takeBest } from './renames.ts';

/** How many kernels an edit may both add and remove, and how far the two counts may differ, for them to be aligned. */
const SLACK = 8;
const MOST_SURPLUS = 100;

const numberOf = (kernel: Kernel) => numberedName(kernel.name)?.number ?? 0;

/** In order, each with its distance from the one before, which an edit elsewhere leaves alone. */
function inOrder(kernels: Kernel[]) {
  const sorted = kernels
    .map((kernel) => ({ kernel, number: numberOf(kernel) }))
    .sort((a, b) => a.number - b.number || a.kernel.firstNs - b.kernel.firstNs);
  return sorted.map(({ kernel, number }, at) => ({
    kernel,
    gap: Math.round(1000 * (number - (sorted[at - 1]?.number ?? number))),
  }));
}

/** The best pairs so far, newest first. */
interface Path {
  score: number;
  pair?: Pair;
  rest?: Path;
}

export function pairNumbered(before: Kernel[], after: Kernel[], alikeness: Alikeness): Pair[] {
  const [older, newer] = [inOrder(before), inOrder(after)];
  const surplus = newer.length - older.length;
  if (surplus === 0 && older.every(({ gap }, at) => gap === newer[at]?.gap))
    return older.map(({ kernel }, at) => [kernel, newer[at]?.kernel as Kernel]);
  if (Math.abs(surplus) > MOST_SURPLUS) {
    const kernels = (side: typeof older) => side.map(({ kernel }) => kernel);
    return takeBest(kernels(older), kernels(newer), alikeness);
  }

  // Sequence alignment, in a band: best[n] pairs the older kernels so far with the first n newer ones.
  const none: Path = { score: 0 };
  const best: Path[] = [];
  older.forEach((old, at) => {
    const from = Math.max(0, at + Math.min(0, surplus) - SLACK);
    let diagonal = best[from] ?? none;
    newer.slice(from, at + Math.max(0, surplus) + SLACK + 1).forEach((current, step) => {
      const [left = none, above = left] = [best[from + step], best[from + step + 1]];
      // The cube makes a few close matches worth more than one more loose one.
      const score = diagonal.score + alikeness(old.kernel, current.kernel) ** 3 * (old.gap === current.gap ? 1.5 : 1);
      const skipping = above.score > left.score ? above : left;
      best[from + step + 1] =
        score > skipping.score ? { score, pair: [old.kernel, current.kernel], rest: diagonal } : skipping;
      diagonal = above;
    });
  });
  const pairs: Pair[] = [];
  for (let path = best.at(-1); path?.pair; path = path.rest) pairs.push(path.pair);
  return pairs;
}
