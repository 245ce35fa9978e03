import { compareText, groupBy, sumBy } from '../collections.ts';
import type { Hotspot, KernelSamples, WithCode } from './code.ts';

/** Enough for an instruction with a thousandth of a kernel's samples to be among them in all but the flattest. */
const MOST_HOTSPOTS = 200;

export function addCounts(all: (Record<string, number> | undefined)[]): Record<string, number> | undefined {
  const byName = groupBy(
    all.flatMap((counts = {}) => Object.entries(counts)),
    ([name]) => name,
  );
  const sums = [...byName].map(([name, alike]) => [name, sumBy(alike, ([, count]) => count)]);
  return sums.length > 0 ? Object.fromEntries(sums) : undefined;
}

export function addSamples(all: KernelSamples[]): KernelSamples {
  const keyOf = ({ source = '', instruction }: Hotspot) => `${source}\n${instruction}`;
  const alike = groupBy(
    all.flatMap(({ hotspots }) => hotspots),
    keyOf,
  );
  const hotspots = [...alike.values()].map((each) => ({
    ...(each[0] as Hotspot),
    samples: sumBy(each, ({ samples }) => samples),
    stalls: addCounts(each.map(({ stalls }) => stalls)),
  }));
  hotspots.sort((a, b) => b.samples - a.samples || compareText(keyOf(a), keyOf(b)));
  return { total: sumBy(all, ({ total }) => total), hotspots: hotspots.slice(0, MOST_HOTSPOTS) };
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
