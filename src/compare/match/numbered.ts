// Pairs kernels that differ only by a number, such as a source line. Edits shift the numbers, but keep their order.
import type { Kernel } from '../../profile/kernels.ts';
import { numberedName } from '../../profile/names.ts';
import { align, MOST_SURPLUS } from './align.ts';
import { type Alikeness, type Pair, takeBest } from './renames.ts';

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

export function pairNumbered(before: Kernel[], after: Kernel[], alikeness: Alikeness): Pair[] {
  const [older, newer] = [inOrder(before), inOrder(after)];
  const surplus = newer.length - older.length;
  if (surplus === 0 && older.every(({ gap }, at) => gap === newer[at]?.gap))
    return older.map(({ kernel }, at) => [kernel, newer[at]?.kernel as Kernel]);
  if (Math.abs(surplus) > MOST_SURPLUS) {
    const kernels = (side: typeof older) => side.map(({ kernel }) => kernel);
    return takeBest(kernels(older), kernels(newer), alikeness);
  }

  // The cube makes a few close matches worth more than one more loose one.
  return align(older, newer, (a, b) => alikeness(a.kernel, b.kernel) ** 3 * (a.gap === b.gap ? 1.5 : 1)).map(
    ([a, b]) => [a.kernel, b.kernel],
  );
}
