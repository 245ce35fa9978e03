// From one process's dispatches to its loops.
import { groupBy, maxBy, sumBy } from '../../../collections.ts';
import type { Loop } from '../../../profile/loops.ts';
import { FEWEST_LAPS } from '../../../profile/loops.ts';
import { gapsPerLap, lapErrorOf, typicalLap } from './laps.ts';
import { seamsOf } from './seams.ts';
import { checkpointsOf, isRegular, stretchOf } from './stretches.ts';
import { placesBy, type Trace } from './trace.ts';

/** Past this many, the run is taken as one loop, so that a profile does not grow with dispatches. */
const MOST_LOOPS = 4000;
const MOST_STRETCHES = 60_000;
/** Of a loop's dispatches, for a kernel to go round with it. */
const LEAST_SPAN = 0.5;
const MOST_ODD_CALLS = 16;

interface Part {
  from: number;
  to: number;
  /** The places of each kernel's calls, and of each variant's. */
  kernels: Map<number, number[]>;
  variants: Map<number, number[]>;
  /** The kernels that go round at an even pace. */
  regular: Set<number[]>;
  /** Those of the kernel that marks a lap. Absent if nothing goes round. */
  marks?: number[];
}

/** A lap is the period that most kernels share. */
function partOf(trace: Trace, from: number, to: number): Part {
  const kernels = placesBy(trace.kernel, from, to);
  const variants = placesBy(trace.variant, from, to);
  const goRound = [...kernels.values()].filter(
    (calls) => calls.length >= FEWEST_LAPS && (calls.at(-1) ?? 0) - (calls[0] ?? 0) >= LEAST_SPAN * (to - from),
  );
  const regular = new Set(goRound.filter((calls) => isRegular(calls, to - from)));
  const commonest = maxBy(
    groupBy(regular.size > 0 ? regular : goRound, ({ length }) => length),
    ([laps, alike]) => alike.length + 1 / laps,
  );
  const marks = commonest?.[1][0];
  // A few calls that are all unlike are an autotuner's trials.
  const isFew =
    marks && marks.length < 2 * FEWEST_LAPS && [...variants.values()].every(({ length }) => length < FEWEST_LAPS);
  return { from, to, kernels, variants, regular, marks: isFew ? undefined : marks };
}

/** Without the odd calls that a kernel makes, at other shapes, before or after those of its usual one: trials, a prefill. */
function trimmed(trace: Trace, part: Part): Part {
  let { from, to } = part;
  for (const calls of part.variants.values()) {
    const all = part.kernels.get(trace.kernel[calls[0] ?? 0] ?? 0) ?? [];
    const isUsual =
      calls.length >= FEWEST_LAPS && calls.length < all.length && calls.length >= (part.marks?.length ?? 0) / 3;
    const [first, last] = isUsual ? [all.indexOf(calls[0] ?? 0), all.lastIndexOf(calls.at(-1) ?? 0)] : [0, 0];
    if (!isUsual || last - first + 1 > calls.length || all.length - calls.length > MOST_ODD_CALLS) continue;
    from = Math.max(from, (all[first - 1] ?? -1) + 1);
    to = Math.min(to, all[last + 1] ?? to);
  }
  return to - from < part.to - part.from && to - from > (part.to - part.from) / 3 ? partOf(trace, from, to) : part;
}

function nsOf({ durationNs }: Trace, { from, to }: Part): number {
  let total = 0;
  for (let at = from; at < to; at++) total += durationNs[at] ?? 0;
  return total;
}

function loopOf(trace: Trace, { from, kernels, variants, regular, marks = [] }: Part, spent: Float64Array): Loop {
  const checkpoints = checkpointsOf(marks, from);
  const stretches = [...kernels.values()].map((calls) => stretchOf(calls, marks.length, checkpoints, trace, spent));
  const trends = stretches.flatMap(({ trend }, stretch) => (trend ? { stretch, ...trend } : []));
  const irregular = [...kernels.values()].flatMap((calls, stretch) =>
    regular.has(calls) || calls === marks ? [] : stretch,
  );
  const recurring = [...variants].filter(([, calls]) => calls.length >= FEWEST_LAPS);
  const column = (key: 'launch' | 'calls' | 'ns') => stretches.map((stretch) => stretch[key]);
  return {
    laps: marks.length,
    signature: sumBy(recurring, ([variant]) => trace.signatures[variant] ?? 0) % 1_000_003,
    ...gapsPerLap(trace, marks),
    stretches: { launch: column('launch'), calls: column('calls'), ns: column('ns') },
    irregular: irregular.length > 0 ? irregular : undefined,
    lapError: lapErrorOf(trace, marks),
    trends: trends.length > 0 ? trends : undefined,
  };
}

export function findLoops(trace: Trace, launches: number): Loop[] {
  const seams = seamsOf(trace);
  const partsBetween = (places: number[]) =>
    places
      .slice(1)
      .map((to, at) => partOf(trace, places[at] ?? 0, to))
      .filter(({ marks }) => marks);
  let parts = partsBetween(seams)
    .map((part) => trimmed(trace, part))
    .filter(({ marks }) => marks);
  if (parts.length > MOST_LOOPS || sumBy(parts, ({ kernels }) => kernels.size) > MOST_STRETCHES) {
    parts = partsBetween([0, trace.start.length]);
  }
  const longest = maxBy(parts, (part) => nsOf(trace, part));
  const spent = new Float64Array(launches);
  return parts.map((part) => ({
    ...loopOf(trace, part, spent),
    timeline: part === longest && part.marks ? typicalLap(trace, part.marks) : undefined,
  }));
}
