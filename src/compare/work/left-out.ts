// Counters that a pass collected and that a kernel or one of its shapes lacks, as where their values were not believed.
import type { Call } from '../../metrics/derive.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import type { Slice } from '../match/shapes.ts';
import { quantitiesOf, sharedWith } from './quantities.ts';
import { WATCHED, watchOf } from './watched.ts';

type Views = Record<'before' | 'after', { view: ProfileView }>;

const hasGaps = ({ before, after }: Views) =>
  [before, after].some(({ view }) =>
    view.profile.passes.some(({ counters }) => Object.values(counters).some(({ dispatches }) => dispatches)),
  );

const callsOf = ({ before, after }: Views, slice: Slice): [Call, Call] => [
  before.view.averageCall([{ launches: slice.before, weight: 1 }]),
  after.view.averageCall([{ launches: slice.after, weight: 1 }]),
];

/** Without the slices that lack a counter on one side alone, which would set unlike shapes against each other. */
export function evenlyCounted(views: Views, slices: Slice[]): Slice[] {
  if (slices.length < 2 || !hasGaps(views)) return slices;
  const calls = slices.map((slice) => callsOf(views, slice));
  const inBoth = new Set(
    calls.flatMap(([was, now]) => [...was.counters.keys()].filter((name) => now.counters.has(name))),
  );
  const even = calls.map(([was, now]) =>
    [...inBoth].every((name) => was.counters.has(name) === now.counters.has(name)),
  );
  return even.includes(true) ? slices.filter((_, at) => even[at]) : slices;
}

/** The call as if every counter of its passes had a value. One that counts elsewhere, and on neither side here, is no loss. */
function asCollected({ profile }: ProfileView, launches: number[], call: Call, other: Call): Call {
  const counters = new Map(call.counters);
  for (const pass of profile.passes.filter(({ calls }) => launches.some((at) => calls[at]))) {
    for (const [name, { dispatches }] of Object.entries(pass.counters)) {
      if (!dispatches || counters.has(name)) continue;
      if (other.counters.has(name) || !dispatches.some(Boolean)) counters.set(name, 1);
    }
  }
  return { ...call, counters };
}

function leftOutOf(views: Views, slice: Slice): string[] {
  const { before, after } = views;
  const [was, now] = callsOf(views, slice);
  const [older, newer] = [
    asCollected(before.view, slice.before, was, now),
    asCollected(after.view, slice.after, now, was),
  ];
  if (older.counters.size + newer.counters.size === was.counters.size + now.counters.size) return [];
  const asked = quantitiesOf(sharedWith(newer, older), after.view);
  const known = quantitiesOf(sharedWith(now, was), after.view);
  return [...Object.keys(WATCHED), ...asked.call.counters.keys()].filter((metric) => {
    const { kind, standsInFor } = watchOf(metric);
    if (kind !== 'work' || (standsInFor && !Number.isNaN(asked.get(standsInFor)))) return false;
    return Number.isNaN(known.get(metric)) && !Number.isNaN(asked.get(metric));
  });
}

/** The measures of work that both sides set out to collect, and that cannot be compared in some slice. */
export function leftOutWork(views: Views, slices: Slice[]): string[] {
  return hasGaps(views) ? [...new Set(slices.flatMap((slice) => leftOutOf(views, slice)))] : [];
}
