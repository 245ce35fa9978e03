// The first question of time: a kernel's own time per call, as a whole and at each size.
import { groupBy, maxBy, sumBy } from '../../collections.ts';
import { shapeKey } from '../../profile/kernels.ts';
import { FEWEST_LAPS } from '../../profile/loops.ts';
import { median } from '../../stats/order.ts';
import { causesOf, rangeToBlame } from '../causes/kernel.ts';
import { hotShare } from '../hot.ts';
import { type Lapped, nsPerCallIn } from '../match/laps.ts';
import { type Line, lostIn } from '../match/ledger.ts';
import type { LoopPair } from '../match/loops.ts';
import { type KernelPair, perCallValues } from '../match/pairs.ts';
import { type Slice, sliceByRange } from '../match/shapes.ts';
import type { Sides } from '../match/sides.ts';
import { steadyCalls, typicalCalls } from '../match/timing.ts';
import type { Excuses } from '../policy/excuses.ts';
import { changedInNewest, settlesDoubt, workOf } from '../work/compare.ts';
import { type Answer, measured, type Values } from './answer.ts';
import { kernelPrior, withOtherLaps } from './priors.ts';

export interface OwnTime {
  pair: KernelPair;
  /** False for a runtime or RCCL kernel without a rule, and for one that a rule ignores. */
  isJudged: boolean;
  isHot: boolean;
  /** Absent where a side has no durations. */
  whole?: Answer;
  /** Single shapes, ranges and stretches that matter. */
  parts: Answer[];
}

/** Some of a kernel's calls, which do the same job on both sides. */
interface Calls {
  values: Values;
  weight: number;
  dispatches: number;
  slices: Slice[];
  lines: Line[];
  /** The loop, if its calls there are of any sizes that came. */
  mixedIn?: LoopPair;
  shape?: { grid: number; workgroup: number };
}

const NEARLY_ALL = 0.9;

/** Over these stretches at the baseline's call counts. A run that lacks some is taken as the baseline was in those. */
function stretchValues(lines: Line[]): Values {
  const typicalNs = sumBy(lines, ({ beforeNs }) => beforeNs) / sumBy(lines, ({ beforeCalls }) => beforeCalls);
  const valuesOf = (runsOf: (line: Line) => (Lapped | undefined)[] | undefined) =>
    (runsOf(lines[0] as Line) ?? []).flatMap((_, at) => {
      let [total, was] = [0, 0];
      for (const line of lines) {
        const run = runsOf(line)?.[at];
        const ns = run && nsPerCallIn(run, line.track);
        if (ns) [total, was] = [total + line.beforeCalls * ns, was + line.beforeNs];
      }
      return total > 0 ? (typicalNs * total) / was : [];
    });
  return {
    jobs: (lines[0]?.loop.jobs ?? []).map((_, job) => valuesOf(({ loop }) => loop.jobs[job])),
    candidate: valuesOf(({ loop }) => loop.candidate),
  };
}

/** The stretches by the shape that has most of their time in the baseline. */
const byShape = (stretches: Line[]) =>
  groupBy(stretches, ({ loop, track }) =>
    shapeKey(loop.reference.stretchOf(track)?.launch ?? { grid: 0, workgroup: 0 }),
  );

const ranksOf = (lines: Line[]) => new Set(lines.map(({ loop }) => loop.reference.rank)).size;

type Side = 'before' | 'after';

const callsOf = (lines: Line[], side: Side) =>
  sumBy(lines, ({ loop, track }) => median(loop[side].map(({ phase }) => phase.stretchOf(track)?.calls ?? 0)));

const hasTrend = ({ loop, track }: Line) =>
  [...loop.before, ...loop.after].some(({ phase }) => phase.stretchOf(track)?.trend);

/**
 * The slices whose mean means the same on both sides: they have the same calls, or do one steady job. Those of the
 * second kind need no stretch to speak for them, and nor do those of the first that are in one loop alone.
 */
function likeWithLike(pair: KernelPair, stretches: Line[], unpaired: Set<string>) {
  const { before, after, slices } = pair;
  const led = byShape(stretches);
  const spokenFor = new Set<Line>();
  const alike = slices.filter((slice) => {
    const key = shapeKey(before.view.launch(slice.before[0] ?? 0));
    const own = led.get(key) ?? [];
    const isOneLoop = ranksOf(own) === own.length && !unpaired.has(key);
    const isInLoops = (side: Side) =>
      own.length > 0
        ? callsOf(own, side) >= NEARLY_ALL * typicalCalls(pair[side].view, slice[side])
        : callsOf(stretches, side) >= NEARLY_ALL * pair[side].calls;
    const isOneJob = before.kernel.shapes.length > 1 && isOneLoop && !(own.length > 0 ? own : stretches).some(hasTrend);
    const isSteady = isOneJob && isInLoops('before') && isInLoops('after');
    const isAlike = stretches.length === 0 || isSteady || slice.weight === typicalCalls(after.view, slice.after);
    if (isAlike && isOneLoop) for (const line of own) spokenFor.add(line);
    return isAlike;
  });
  return { alike, spokenFor };
}

type Asked = Pick<OwnTime, 'pair' | 'isJudged'> & Pick<Answer, 'rule'>;
type Family = 'whole' | 'part';

function answerOf(
  sides: Sides,
  excuses: Excuses,
  { pair, rule, isJudged }: Asked,
  calls: Calls,
  family: Family,
  matters: boolean,
): Answer | undefined {
  const own = kernelPrior(Math.min(...(calls.values.jobs.at(-1) ?? [])), calls.dispatches);
  // One kernel can vary more than the lap that it is part of.
  const prior = calls.mixedIn ? withOtherLaps(own, calls.mixedIn, 2) : own;
  const found = measured(sides, calls.values, prior, () => changedInNewest(pair));
  if (!found) return undefined;
  const isHot =
    matters || calls.weight * Math.exp(Math.max(found.estimate.before, found.estimate.after)) >= sides.hotNs;
  const work = () => workOf(sides, pair, calls.slices);
  const costliest = () => maxBy(calls.lines, lostIn);
  return {
    subject: {
      kind: 'slower',
      kernel: pair.name,
      metric: 'time',
      shape: calls.shape && { grid: calls.shape.grid, workgroup: calls.shape.workgroup },
    },
    values: found.values,
    estimate: found.estimate,
    isScant: found.isScant,
    weight: calls.weight,
    rule,
    family: isJudged && isHot ? family : 'minor',
    isChanged: pair.isChanged,
    isCorroborated: () => work().worse.some(settlesDoubt),
    excuse: () => {
      const line = costliest();
      return line && isJudged && rule?.kernel === undefined
        ? excuses.ofKernel(line, calls.weight * (Math.exp(found.estimate.after) - Math.exp(found.estimate.before)))
        : undefined;
    },
    explain: (change) => ({
      range: rangeToBlame(pair, calls.slices),
      causes: causesOf(pair, calls.slices, work(), change),
    }),
  };
}

export function askOwnTime(sides: Sides, excuses: Excuses, pair: KernelPair): OwnTime {
  const { before, after, slices, name } = pair;
  const { rules, ledgers, tracks, hotNs } = sides;
  const rule = rules.forChange(name, 'time');
  const isNamed = rule?.kernel !== undefined;
  const isJudged = rule?.level !== 'ignore' && (isNamed || pair.role === 'compute');
  const lines = ledgers.ofKernel(tracks.of(after.kernel));
  const stretches = lines.filter(({ loop, beforeNs, afterNs }) => loop.reference.loop && beforeNs > 0 && afterNs > 0);

  const ofSlices = (some: Slice[]): Calls => ({
    values: perCallValues(pair, some),
    weight: sumBy(some, ({ weight }) => weight),
    dispatches: sumBy(some, (slice) => steadyCalls(before.view, slice.before)),
    slices: some,
    lines,
  });
  const ofStretches = (some: Line[]): Calls => {
    const weight = sumBy(some, ({ beforeCalls }) => beforeCalls);
    return {
      values: stretchValues(some),
      weight,
      dispatches: weight,
      slices,
      lines: some,
      mixedIn: maxBy(some, ({ beforeNs }) => beforeNs)?.loop,
    };
  };
  const isMuchOfItsLoop = ({ loop, beforeNs, afterNs }: Line) =>
    loop.isMain &&
    loop.reference.loop !== undefined &&
    Math.max(beforeNs, afterNs) >= hotShare(loop.reference.stretches.length) * loop.reference.totalNs;

  const asked = { pair, rule, isJudged };
  const answerOn = (calls: Calls, family: Family, matters: boolean) =>
    answerOf(sides, excuses, asked, calls, family, matters);

  const unpaired = sides.unpairedShapes.get(tracks.of(after.kernel)) ?? new Set();
  const { alike, spokenFor } = likeWithLike(pair, stretches, unpaired);
  // Among several benchmarks, the odd calls are trials, whose times say nothing of the winners'.
  const regular =
    stretches.length > ranksOf(stretches) ? alike.filter(({ shape, weight }) => shape && weight >= FEWEST_LAPS) : alike;
  const isByShape = stretches.length === 0 || sumBy(regular, ({ weight }) => weight) >= NEARLY_ALL * before.calls;
  const matters = isNamed || sides.settings.suite === true || stretches.some(isMuchOfItsLoop);
  const whole = answerOn(isByShape ? ofSlices(regular) : ofStretches(stretches), 'whole', matters);
  if (!isJudged) return { pair, isJudged, isHot: false, whole, parts: [] };

  const byRange = alike.map((slice) => sliceByRange(slice, before.view, after.view)).filter(({ length }) => length > 1);
  const led = byShape(stretches);
  const ledBy = (slice: Slice) => led.get(shapeKey(before.view.launch(slice.before[0] ?? 0)));
  const isBenchmarked = (slice: Slice) =>
    (sides.settings.suite === true && slice.weight >= FEWEST_LAPS) ||
    (slice.range === undefined && (ledBy(slice)?.some(isMuchOfItsLoop) ?? false));
  const ofShapes = [...(slices.length > 1 ? alike : []), ...byRange.flat()].map((slice) =>
    answerOn({ ...ofSlices([slice]), shape: slice.shape, lines: ledBy(slice) ?? lines }, 'part', isBenchmarked(slice)),
  );
  const ofLoops = [...groupBy(stretches, ({ loop }) => loop.reference.rank).values()]
    .flatMap((ofRank) => (ofRank.length > 1 ? ofRank : []))
    .filter((line) => line.beforeCalls >= FEWEST_LAPS && !spokenFor.has(line))
    .map((line) => {
      const shape = line.loop.after[0]?.phase.stretchOf(line.track)?.launch;
      return answerOn(
        { ...ofStretches([line]), shape: shape?.workgroup ? shape : undefined },
        'part',
        isMuchOfItsLoop(line),
      );
    });
  const parts = [...ofShapes, ...ofLoops].filter((part): part is Answer => part?.family === 'part');
  return { pair, isJudged, isHot: whole ? whole.family === 'whole' : isNamed || before.totalNs >= hotNs, whole, parts };
}
