// Where the time that a loop lost went: to which kernels, or to idling, copies or lost overlap.
import { sumBy } from '../../collections.ts';
import type { Cause } from '../comparison.ts';
import { gapIn, type Line, lostIn, medians } from '../match/ledger.ts';
import type { LoopPair } from '../match/loops.ts';

const MOST_CAUSES = 3;
const LEAST_SHARE = 0.1;

type Loss = Cause & { lostNs: number };

function lossOf(loop: LoopPair, times: Pick<Line, 'beforeNs' | 'afterNs'>, text: string, kernel?: string): Loss {
  const laps = loop.reference.loop?.laps ?? 1;
  return {
    metric: 'time',
    text,
    kernel,
    before: times.beforeNs / laps,
    after: times.afterNs / laps,
    lostNs: lostIn(times),
  };
}

function lossOfKernel(line: Line): Loss {
  const isMoreOften = line.isRecounted && line.afterCalls > line.beforeCalls;
  const text = line.beforeCalls === 0 ? 'a new kernel' : isMoreOften ? 'more launches' : 'more time';
  return lossOf(line.loop, line, text, line.track.name);
}

function largest(losses: Loss[]): Cause[] {
  const all = sumBy(losses, ({ lostNs }) => Math.max(0, lostNs));
  return losses
    .filter(({ lostNs }) => lostNs > LEAST_SHARE * all)
    .sort((a, b) => b.lostNs - a.lostNs)
    .slice(0, MOST_CAUSES)
    .map(({ lostNs: _, ...cause }) => cause);
}

/** Each cause has its time per lap. */
export function kernelCauses(lines: Line[]): Cause[] {
  const causes = largest(lines.map(lossOfKernel));
  return causes.length > 0 ? causes : [{ metric: 'time', text: 'many kernels are each a little slower' }];
}

export function gapCauses(loop: LoopPair, lines: Line[]): Cause[] {
  const of = (gap: Parameters<typeof gapIn>[1], text: string) =>
    lossOf(
      loop,
      medians(loop, (run) => gapIn(run, gap)),
      text,
    );
  const overlap = of('overlapNs', 'less overlap between kernels');
  return largest([
    of('idleNs', 'more idle time, in which the GPU waits for the host'),
    of('copyNs', 'more time in copies that no kernel hides'),
    { ...overlap, lostNs: -overlap.lostNs },
    ...lines.map(lossOfKernel),
  ]);
}
