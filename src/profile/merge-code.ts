import { compareText, groupBy, sumBy } from '../collections.ts';
import type { Hotspot, KernelSamples, WithCode } from './code.ts';
import { withoutRegisters } from './listing.ts';

const MOST_HOTSPOTS = 100;

export function addCounts(all: (Record<string, number> | undefined)[]): Record<string, number> | undefined {
  const byName = groupBy(
    all.flatMap((counts = {}) => Object.entries(counts)),
    ([name]) => name,
  );
  const sums = [...byName].map(([name, alike]) => [name, sumBy(alike, ([, count]) => count)]);
  return sums.length > 0 ? Object.fromEntries(sums) : undefined;
}

/** Hottest first. Each group goes by its hottest instruction. */
function pooled(hotspots: Hotspot[], plain: (instruction: string) => string): Hotspot[] {
  const keyOf = ({ source = '', instruction }: Hotspot) => `${source}\n${plain(instruction)}`;
  return [...groupBy(hotspots, keyOf).values()]
    .map((alike) => ({
      ...(alike[0] as Hotspot),
      samples: sumBy(alike, ({ samples }) => samples),
      stalls: addCounts(alike.map(({ stalls }) => stalls)),
    }))
    .sort((a, b) => b.samples - a.samples || compareText(keyOf(a), keyOf(b)));
}

export function addSamples(all: KernelSamples[]): KernelSamples {
  const exact = pooled(
    all.flatMap(({ hotspots }) => hotspots),
    (instruction) => instruction,
  );
  // Cutting first would lose a hot line that is spread over many unrolled instructions.
  const hotspots = exact.length > MOST_HOTSPOTS ? pooled(exact, withoutRegisters).slice(0, MOST_HOTSPOTS) : exact;
  return { total: sumBy(all, ({ total }) => total), hotspots };
}

/** Samples add up. A kernel's code is that of the first execution that captured it. */
export function mergeCode(profiles: WithCode[]): WithCode {
  const code = profiles.toReversed().flatMap((profile) => Object.entries(profile.code ?? {}));
  const sampled = groupBy(
    profiles.flatMap((profile) => Object.entries(profile.samples ?? {})),
    ([kernel]) => kernel,
  );
  const samples = [...sampled].map(([kernel, each]) => [kernel, addSamples(each.map(([, one]) => one))]);
  return {
    ...(code.length > 0 && { code: Object.fromEntries(code) }),
    ...(samples.length > 0 && { samples: Object.fromEntries(samples) }),
  };
}
