// What is said of one kernel, out of all the answers on it.
import { maxBy } from '../../collections.ts';
import { driftOf } from '../../stats/estimate.ts';
import type { Finding, KernelComparison } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { changeBetween } from '../questions/answer.ts';
import type { OwnTime } from '../questions/own-time.ts';
import { findingOf, type Graded, type Policy, urgency } from './grade.ts';

export interface TimedKernel {
  own: OwnTime;
  status: KernelComparison['status'];
  /** On its time per call. */
  whole?: Graded;
  graded: Graded[];
  findings: Finding[];
}

/** An RCCL kernel mostly waits for other ranks, so only this much more time is worth a word. */
const NOTABLE_IN_A_COLLECTIVE = 0.5;
const NEARLY_ALL = 0.8;
const FEWEST_JOBS_FOR_DRIFT = 3;

/** Slowdowns that each passed, and add up to one that would not. */
function drift({ history }: Sides, { answer, detectable }: Graded): Finding[] {
  const { estimate, subject } = answer;
  const { change, inHistory, since } = driftOf(estimate);
  const bar = Math.max(Math.log1p(detectable), 5 * estimate.scatter);
  if (estimate.jobs.length < FEWEST_JOBS_FOR_DRIFT || change <= bar || inHistory <= bar / 2) return [];
  const figures = changeBetween(Math.exp(estimate.after - change), Math.exp(estimate.after));
  const { commit } = history[estimate.jobs[since] ?? 0]?.profile ?? {};
  return [{ ...subject, kind: 'drift', ...figures, level: 'warn', since: commit, causes: [] }];
}

export function timeKernel(sides: Sides, policy: Policy, own: OwnTime): TimedKernel {
  const whole = own.whole && policy.grade(own.whole);
  if (!own.isJudged || !whole) {
    const isNotable =
      own.pair.role === 'collective' && !whole?.answer.rule && (whole?.change ?? 0) > NOTABLE_IN_A_COLLECTIVE;
    const findings = isNotable && whole?.finding ? [whole.finding] : [];
    return { own, whole, status: findings.length > 0 ? 'slower' : 'unjudged', graded: [], findings };
  }

  const graded = [whole, ...own.parts.map((part) => policy.grade(part))];
  // The whole kernel speaks for its parts, unless one of them is surer or is nearly all of the loss.
  const lossOf = ({ answer, finding }: Graded) => (answer === own.whole ? NEARLY_ALL : 1) * (finding?.lostNs ?? 0);
  const found = graded.filter(({ finding }) => finding).sort((a, b) => lossOf(b) - lossOf(a));
  const worst = maxBy(found, ({ finding }) => (finding ? urgency(finding) : 0));
  if (worst?.finding) {
    const isSure = worst.outcome === 'slower' || worst.finding.level === 'fail';
    return {
      own,
      whole,
      graded,
      status: isSure && !worst.finding.unsure ? 'slower' : 'unsure',
      findings: [worst.finding],
    };
  }
  const speedUp = graded.find(({ outcome }) => outcome === 'faster');
  if (!speedUp) return { own, whole, graded, status: 'unchanged', findings: own.isHot ? drift(sides, whole) : [] };
  const news: Finding = { ...findingOf(speedUp.answer, speedUp), kind: 'faster', level: 'info' };
  return { own, whole, graded, status: 'faster', findings: own.isHot ? [news] : [] };
}
