// What each kernel cost in each loop, before and after, at the baseline's number of laps.
import { entry } from '../../collections.ts';
import { median } from '../../stats/order.ts';
import type { Rules } from '../rules.ts';
import { callsIn, costIn, type Lapped, lapsIn } from './laps.ts';
import type { LoopPair } from './loops.ts';
import type { Track } from './tracks.ts';

/** Medians over the runs. */
export interface Line {
  loop: LoopPair;
  track: Track;
  beforeNs: number;
  afterNs: number;
  beforeCalls: number;
  afterCalls: number;
  /** Its calls in a lap repeat from run to run. Those of a library's kernels at changing sizes do not. */
  isSteady: boolean;
  /** It does not go round at an even pace. */
  isIrregular: boolean;
  /** Every run of one side has more calls of it than any of the other. */
  isRecounted: boolean;
}

const STEADY_COUNTS = 1.05;
const MANY = 0.25;

export const lostIn = ({ beforeNs, afterNs }: Pick<Line, 'beforeNs' | 'afterNs'>) => afterNs - beforeNs;

function lineOf(loop: LoopPair, track: Track): Line {
  const countsOf = (runs: Lapped[]) => {
    const counts = runs.map((run) => callsIn(run, track));
    return { typical: median(counts), least: Math.min(...counts), most: Math.max(...counts) };
  };
  const [was, now] = [countsOf(loop.before), countsOf(loop.after)];
  return {
    loop,
    track,
    beforeNs: median(loop.before.map((run) => costIn(run, track))),
    afterNs: median(loop.after.map((run) => costIn(run, track))),
    beforeCalls: was.typical,
    afterCalls: now.typical,
    isSteady: was.most <= STEADY_COUNTS * was.least && now.most <= STEADY_COUNTS * now.least,
    isIrregular: [...loop.before, ...loop.after].some(({ phase }) => phase.stretchOf(track)?.isIrregular),
    isRecounted: now.least > was.most || now.most < was.least,
  };
}

/** Where many kernels come and go with the data, one of no even pace has repeated only by chance or by its seed. */
function withoutChanceRepeats(lines: Line[]): Line[] {
  const hasOtherLaps = lines[0]?.loop.after.some(({ lapRatio }) => lapRatio !== 1);
  const varying = lines.filter((line) => !line.isSteady || (line.isIrregular && (line.isRecounted || hasOtherLaps)));
  return varying.length <= MANY * lines.length
    ? lines
    : lines.map((line) => ({ ...line, isSteady: line.isSteady && !line.isIrregular }));
}

type Gap = 'idleNs' | 'copyNs' | 'collectiveNs' | 'overlapNs';

export const gapIn = (run: Lapped, gap: Gap) => (run.phase.loop?.[gap] ?? 0) * lapsIn(run);

/** What a loop's elapsed time has besides its kernels' time. */
export const besideKernels = (run: Lapped) => gapIn(run, 'idleNs') + gapIn(run, 'copyNs') - gapIn(run, 'overlapNs');

export function medians(loop: LoopPair, of: (run: Lapped) => number): Pick<Line, 'beforeNs' | 'afterNs'> {
  return { beforeNs: median(loop.before.map(of)), afterNs: median(loop.after.map(of)) };
}

export class Ledgers {
  private readonly byLoop = new Map<LoopPair, Line[]>();
  private readonly byTrack = new Map<Track, Line[]>();

  constructor(
    loops: LoopPair[],
    private readonly rules: Rules,
  ) {
    for (const loop of loops) {
      const tracks = new Set<Track>();
      for (const { phase } of [...loop.before, ...loop.after])
        for (const { track } of phase.stretches) tracks.add(track);
      const lines = withoutChanceRepeats([...tracks].map((track) => lineOf(loop, track)));
      this.byLoop.set(
        loop,
        lines.filter(({ track }) => this.counts(track)),
      );
      for (const line of lines) entry(this.byTrack, line.track, () => []).push(line);
    }
  }

  /** A collective mostly waits, and a kernel with a rule of its own answers to that alone. */
  counts({ name, role }: Track): boolean {
    return role !== 'collective' && this.rules.forChange(name, 'time')?.kernel === undefined;
  }

  /** Of the kernels that count. */
  ofLoop(loop: LoopPair): Line[] {
    return this.byLoop.get(loop) ?? [];
  }

  ofKernel(track: Track): Line[] {
    return this.byTrack.get(track) ?? [];
  }

  /** The time of the kernels that count. The others stand at the baseline's, so that a share stays a share of the loop. */
  kernelNs(run: Lapped): number {
    const { phase, reference } = run;
    let total = 0;
    for (const { track, calls, ns } of reference.stretches) {
      if (track.role !== 'collective') total += this.counts(track) ? costIn(run, track) : calls * ns;
    }
    for (const { track } of phase.stretches)
      if (!reference.stretchOf(track) && this.counts(track)) total += costIn(run, track);
    return total;
  }
}
