// The loops of one run: which kernels went round together, and where the time of a lap went.
import * as v from 'valibot';
import { amounts } from './columns.ts';

/** Fewer calls of a kernel make no loop. */
export const FEWEST_LAPS = 4;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A stretch's mean time per call over its first so many calls. Kept only where that differs from the whole. */
const trend = v.object({ stretch: amount, calls: amounts, ns: amounts });

/** One typical lap. Times are from its start, and `launch` is absent for a copy. */
const timeline = v.object({
  elapsedNs: amount,
  /** Where the events end, in a lap that has more than are kept. */
  cutAtNs: v.optional(amount),
  events: v.array(v.object({ launch: v.optional(amount), startNs: amount, durationNs: amount })),
});

export const loopSchema = v.object({
  /** The calls of the kernel that marks a lap. */
  laps: v.pipe(amount, v.minValue(1)),
  /** A digest of its kernels' shapes and registers, which tells an autotuner's trials apart. */
  signature: amount,
  /** Per lap: nothing ran, only a copy did, only a collective did, and kernels ran beside each other. */
  idleNs: amount,
  copyNs: amount,
  collectiveNs: amount,
  overlapNs: amount,
  /** One stretch for each kernel, under its heaviest launch. `ns` is per call, after warm-up. */
  stretches: v.object({ launch: amounts, calls: amounts, ns: amounts }),
  /** The stretches that do not go round at an even pace. */
  irregular: v.optional(amounts),
  /** Where laps differ, as batches of varying length do: the standard error of the mean lap, as a fraction. */
  lapError: v.optional(amount),
  trends: v.optional(v.array(trend)),
  timeline: v.optional(timeline),
});

export type Loop = v.InferOutput<typeof loopSchema>;
export type Trend = v.InferOutput<typeof trend>;
export type Timeline = v.InferOutput<typeof timeline>;

/** The loop with its launches at their new places. Those that have none are left out, and with them all, the loop. */
export function moveLoop(loop: Loop, placeOf: (launch: number) => number | undefined): Loop[] {
  const { launch, calls, ns } = loop.stretches;
  const places = launch.map(placeOf);
  const kept = <Item>(items: Item[]) => items.filter((_, at) => places[at] !== undefined);
  const stretches = { launch: kept(places) as number[], calls: kept(calls), ns: kept(ns) };
  if (stretches.launch.length === 0) return [];

  const isWhole = stretches.launch.length === launch.length;
  const events = loop.timeline?.events.flatMap((event) => {
    const place = event.launch === undefined ? undefined : placeOf(event.launch);
    return event.launch !== undefined && place === undefined ? [] : { ...event, launch: place };
  });
  const survivors = isWhole ? undefined : kept([...launch.keys()]);
  const trends = loop.trends
    ?.map((each) => (survivors ? { ...each, stretch: survivors.indexOf(each.stretch) } : each))
    .filter(({ stretch }) => stretch >= 0);
  const irregular = survivors
    ? loop.irregular?.map((at) => survivors.indexOf(at)).filter((at) => at >= 0)
    : loop.irregular;
  return [{ ...loop, stretches, irregular, trends, timeline: loop.timeline && events && { ...loop.timeline, events } }];
}

export function isWholeLoop(
  { stretches: { launch, calls, ns }, trends = [], timeline }: Loop,
  launches: number,
): boolean {
  const exists = (at: number | undefined) => at === undefined || (Number.isInteger(at) && at < launches);
  return (
    launch.length > 0 &&
    calls.length === launch.length &&
    ns.length === launch.length &&
    launch.every(exists) &&
    trends.every((each) => each.stretch < launch.length && each.calls.length === each.ns.length) &&
    (timeline?.events.every((event) => exists(event.launch)) ?? true)
  );
}
