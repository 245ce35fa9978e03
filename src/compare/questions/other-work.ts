// Work that one side has and the other lacks, which is no slowdown and must not pass in silence.
import { maxBy, sumBy } from '../../collections.ts';
import { sumAt } from '../../profile/kernels.ts';
import { roleOf } from '../../profile/names.ts';
import { median } from '../../stats/order.ts';
import type { Finding } from '../comparison.ts';
import type { LoopPair } from '../match/loops.ts';
import type { KernelPair, Sized } from '../match/pairs.ts';
import type { Sides } from '../match/sides.ts';
import { changeBetween, type Outcome } from './answer.ts';

/** Of the baseline's time, for calls that went to be worth a warning. */
const MUCH = 0.2;
const SAME_FACTOR = 0.05;

const finding = (
  kind: Finding['kind'],
  kernel: string | null,
  metric: string,
  before: number,
  after: number,
): Finding => ({
  kind,
  kernel,
  metric,
  ...changeBetween(before, after),
  level: 'warn',
  causes: [],
});

function comingsAndGoings({ added, removed, rules, hotNs, ledgers, tracks, settings }: Sides): Finding[] {
  const isShown = ({ kernel }: Sized) =>
    roleOf(kernel.name) !== 'runtime' && rules.forChange(kernel.name, 'time')?.level !== 'ignore';
  const linesOf = ({ kernel }: Sized) => ledgers.ofKernel(tracks.of(kernel));
  const isInMainLoop = (each: Sized) => linesOf(each).some(({ loop, isSteady }) => loop.isMain && isSteady);
  const at = (warns: boolean, each: Finding): Finding => ({ ...each, level: warns ? 'warn' : 'info' });
  return [
    ...added
      .filter(isShown)
      .map((each) =>
        at(each.totalNs >= hotNs && isInMainLoop(each), finding('new', each.kernel.name, 'time', 0, each.totalNs)),
      ),
    ...removed
      .filter(isShown)
      .map((each) =>
        at(
          each.totalNs >= hotNs && !settings.subset && linesOf(each).every(({ isSteady }) => isSteady),
          finding('removed', each.kernel.name, 'time', each.totalNs, 0),
        ),
      ),
  ];
}

/** By more than the runs of either side differ. */
function hasOtherLaps({ before, after }: LoopPair, threshold: number): boolean {
  const [was = [], now = []] = [before, after].map((runs) => runs.map(({ lapRatio }) => Math.log(lapRatio)));
  const spread = Math.max(...[was, now].map((logs) => Math.max(...logs) - Math.min(...logs)));
  return Math.abs(median(now) - median(was)) > Math.max(Math.log1p(threshold), 2 * spread);
}

/** Told by the calls in a whole run of a kernel that follows the laps, since a loop's edge may have moved. */
function otherLaps({ loops, settings, ledgers }: Sides, isSuite: boolean): Finding[] {
  const changed = loops.filter((loop) => loop.isMain && hasOtherLaps(loop, settings.threshold));
  const loop = maxBy(changed, ({ reference }) => reference.totalNs);
  const followers = loop ? ledgers.ofLoop(loop).filter(({ track, isRecounted }) => track.pair && !isRecounted) : [];
  const pair = maxBy(followers, ({ beforeNs }) => beforeNs)?.track.pair;
  if (!pair || Math.abs(pair.after.calls / pair.before.calls - 1) <= settings.threshold) return [];
  // A suite that times itself picks its own counts.
  return [
    {
      ...finding('iterations', null, 'calls', pair.before.calls, pair.after.calls),
      loop: pair.name,
      level: isSuite ? 'info' : 'warn',
    },
  ];
}

/** A kernel's grid changed, and most of its loop changed by that factor too: in grid or, where that is fixed, in time. */
function otherProblemSize({ reference, after }: LoopPair): Finding[] {
  const kernels = reference.stretches.flatMap((was) => {
    const { track } = was;
    const now = after[0]?.phase.stretchOf(track);
    if (!now || track.role !== 'compute') return [];
    const grids = [was.launch.grid, now.launch.grid] as const;
    const isResized =
      track.pair?.slices.some(({ isReshaped }) => isReshaped) && Math.abs(Math.log(grids[1] / grids[0])) > SAME_FACTOR;
    return {
      track,
      grids,
      isResized,
      ns: was.calls * was.ns,
      log: Math.log(isResized ? grids[1] / grids[0] : now.ns / was.ns),
    };
  });
  const resized = maxBy(
    kernels.filter(({ isResized }) => isResized),
    ({ ns }) => ns,
  );
  const alike = kernels.filter(({ log }) => resized && Math.abs(log - resized.log) < Math.abs(resized.log) / 3);
  if (!resized || alike.length < 2 || sumBy(alike, ({ ns }) => ns) < reference.totalNs / 2) return [];
  return [{ ...finding('problem-size', null, 'grid', ...resized.grids), loop: resized.track.name }];
}

/** Shapes, cases or calls of a kernel that still runs, and that took much of the time. Fewer laps are said elsewhere. */
function callsGone({ ledgers, tracks, totalNs, settings }: Sides, pair: KernelPair): Finding[] {
  const { before, after, slices, role, name } = pair;
  if (settings.subset || role !== 'compute' || before.totalNs - after.totalNs < MUCH * totalNs) return [];
  const lines = ledgers.ofKernel(tracks.of(after.kernel));
  const keptNs = sumBy(lines, (line) => line.beforeNs * Math.min(1, line.afterCalls / line.beforeCalls || 0));
  const pairedNs = sumBy(slices, (slice) => before.view.mean('totalNs', slice.before));
  if (before.totalNs - Math.min(keptNs, pairedNs) < MUCH * totalNs) return [];
  return [{ ...finding('removed', name, 'calls', before.calls, after.calls), lostNs: after.totalNs - before.totalNs }];
}

/** Another case of a kernel that was there before. It is a benchmark that came, or else work that was added. */
function callsCame({ came, totalNs }: Sides): Finding[] {
  const addedNs = new Map<KernelPair, number>();
  for (const {
    track: { pair, role },
    calls,
    ns,
  } of came.flatMap(({ stretches }) => stretches)) {
    if (pair && role === 'compute') addedNs.set(pair, (addedNs.get(pair) ?? 0) + calls * ns);
  }
  return [...addedNs]
    .filter(([{ before, after }, ns]) => Math.min(ns, after.totalNs - before.totalNs) > MUCH * totalNs)
    .map(([{ name, before, after }]) => finding('new', name, 'calls', before.calls, after.calls));
}

/** What the first calls took beyond the later ones' time. */
function coldNs({ view, kernel, totalNs }: Sized): number {
  return Math.max(0, Math.min(...view.runs.map((run) => sumAt(run.totalNs, kernel.launches))) - totalNs);
}

function longerWarmUp({ totalNs, settings, rules }: Sides, { name, role, before, after }: KernelPair): Finding[] {
  const [was, now] = [coldNs(before), coldNs(after)];
  const hasGrown = now > 2 * was && now - was > 3 * settings.threshold * totalNs;
  return hasGrown && role === 'compute' && rules.forChange(name, 'time')?.level !== 'ignore'
    ? [finding('warm-up', name, 'time', was, now)]
    : [];
}

export function otherWork(sides: Sides, isSuite: boolean): Outcome {
  const resized = sides.loops.filter(({ isMain }) => isMain).flatMap(otherProblemSize);
  const ofKernels = sides.pairs.flatMap((pair) => [...callsGone(sides, pair), ...longerWarmUp(sides, pair)]);
  return {
    findings: [
      ...comingsAndGoings(sides),
      ...otherLaps(sides, isSuite),
      ...resized.slice(0, 1),
      ...callsCame(sides),
      ...ofKernels,
    ],
  };
}
