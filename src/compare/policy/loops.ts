// What is said of the loops, beyond what the findings on their kernels have said.
import { groupBy, maxBy, sumBy } from '../../collections.ts';
import type { Finding } from '../comparison.ts';
import { lostIn } from '../match/ledger.ts';
import type { Sides } from '../match/sides.ts';
import { isLostBetweenKernels, type LapTime } from '../questions/lap-time.ts';
import { type Graded, urgency } from './grade.ts';

export interface TimedLoop {
  time: LapTime;
  kernels?: Graded;
  elapsed?: Graded;
}

/** Whether findings on kernels that are as grave leave less than the threshold unexplained. */
function isExplained(
  { ledgers, settings }: Sides,
  { loop }: LapTime,
  finding: Finding,
  ofKernels: Map<string | null, Finding[]>,
): boolean {
  const isSaid = (name: string) => ofKernels.get(name)?.some((each) => urgency(each) >= urgency(finding));
  const said = ledgers.ofLoop(loop).filter(({ track }) => isSaid(track.name));
  const explainedNs = sumBy(said, lostIn);
  return (
    said.length > 0 &&
    (finding.lostNs ?? 0) - explainedNs <= Math.max(settings.threshold * loop.reference.totalNs, explainedNs / 4)
  );
}

export function loopFindings(sides: Sides, loops: TimedLoop[], kernelFindings: Finding[]): Finding[] {
  const ofKernels = groupBy(
    kernelFindings.filter(({ kind }) => kind === 'slower' || kind === 'launches'),
    ({ kernel }) => kernel,
  );
  const findings = loops.flatMap(({ time, kernels, elapsed }) => {
    const ofLap =
      kernels?.finding && !kernels.finding.excuse && !isExplained(sides, time, kernels.finding, ofKernels)
        ? [kernels.finding]
        : [];
    const isOwn =
      elapsed?.finding &&
      (elapsed.finding.level === 'fail' || elapsed.finding.unsure) &&
      isLostBetweenKernels(time, sides.settings.threshold);
    return isOwn && elapsed.finding ? [...ofLap, elapsed.finding] : ofLap;
  });

  // The worst rank speaks for a loop, and is named only if some others are not slower.
  const ranks = new Set(loops.map(({ time }) => time.loop.reference.rank)).size;
  return [...groupBy(findings, ({ metric, loop }) => `${metric} ${loop}`).values()].map((alike) => {
    const worst = maxBy(alike, (finding) => urgency(finding) + Math.tanh(finding.change ?? 0) / 2) as Finding;
    return new Set(alike.map(({ rank }) => rank)).size < ranks ? worst : { ...worst, rank: undefined };
  });
}
