// The answer, in a few words.
import type { Comparison, Finding } from '../../compare/comparison.ts';
import { type Outcome, outcomeOf, type Result, worstOutcome } from '../../compare/result.ts';
import { plural } from '../numbers.ts';
import type { Headline } from './digest.ts';

const MARKS: Record<Outcome, string> = {
  error: '🛑',
  regression: '❌',
  inconclusive: '❔',
  'no-baseline': 'ℹ️',
  accepted: '☑️',
  pass: '✅',
};

/** A regression that was recorded fails nothing. */
const markOf = (outcome: Outcome, recorded?: boolean) => (outcome === 'regression' && recorded ? '⚠️' : MARKS[outcome]);

const WHOLES: Partial<Record<Finding['kind'], string>> = {
  'host-call': 'Host calls',
  'wall-time': 'Wall time',
  figure: "The workload's own figure",
};

/** "2 kernels", or the part of the whole workload that these findings are about. */
function affected(findings: Finding[]): string {
  const kernels = new Set(findings.flatMap(({ kernel }) => kernel ?? []));
  const [first] = findings;
  if (!first || first.kernel !== null) return plural(kernels.size, 'kernel');
  // Findings come with the costliest first.
  const whole = WHOLES[first.kind] ?? (first.metric === 'elapsed' ? 'Elapsed time' : 'GPU time');
  return kernels.size > 0 ? `${whole} and ${plural(kernels.size, 'kernel')}` : whole;
}

function regressionTitle({ findings }: Comparison): string {
  const failed = findings.filter(({ level, unsure }) => level === 'fail' && !unsure);
  if (failed[0]?.kind === 'lost') return 'Work is missing';
  const overBudget = failed.length > 0 && failed.every(({ kind }) => kind === 'budget');
  return `${affected(failed)} ${overBudget ? 'missed a budget' : 'regressed'}`;
}

const withWarnings = (title: string, count: number) => (count > 0 ? `${title}, ${plural(count, 'warning')}` : title);

export function resultHeadline(result: Result, warnings: number): Headline {
  const { comparison, recorded } = result;
  const outcome = outcomeOf(result);
  const mark = markOf(outcome, recorded);
  if (!comparison) return { mark, title: 'The check could not finish' };
  if (outcome === 'accepted') return { mark, title: `Accepted: ${regressionTitle(comparison)}` };
  if (outcome === 'regression') return { mark, title: regressionTitle(comparison) };
  if (outcome === 'no-baseline') {
    return { mark, title: recorded ? 'Baseline recorded' : `No ${comparison.baseline ? 'comparable ' : ''}baseline` };
  }
  if (outcome === 'inconclusive') {
    const unsure = comparison.findings.filter((finding) => finding.unsure);
    return { mark, title: unsure.length > 0 ? `Inconclusive: ${affected(unsure)} may have regressed` : 'Inconclusive' };
  }
  const faster = comparison.findings.filter(({ kind }) => kind === 'faster');
  const title = faster.length > 0 ? `No regression, ${affected(faster)} faster` : 'No regression';
  return { mark, title: withWarnings(title, warnings) };
}

const MATRIX_WORDS: Record<Exclude<Outcome, 'pass'>, string> = {
  error: 'could not finish',
  regression: 'regressed',
  inconclusive: 'inconclusive',
  'no-baseline': 'without a baseline',
  accepted: 'accepted',
};

/** For any number of results but one. */
export function matrixHeadline(results: Result[], warnings: number): Headline {
  const worst = worstOutcome(results);
  const mark = markOf(
    worst,
    results.every((result) => result.recorded || outcomeOf(result) !== worst),
  );
  if (results.length === 0) return { mark, title: 'Nothing was measured' };
  const workloads = plural(results.length, 'workload');
  const counts = Object.entries(MATRIX_WORDS)
    .map(([outcome, words]) => ({ count: results.filter((result) => outcomeOf(result) === outcome).length, words }))
    .filter(({ count }) => count > 0)
    .map(({ count, words }, place) => (place === 0 ? `${count} of ${workloads} ${words}` : `${count} ${words}`));
  return { mark, title: counts.join(', ') || withWarnings(`No regression in ${workloads}`, warnings) };
}
