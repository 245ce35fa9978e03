// The workload's own figures, such as tokens a second or iterations to converge.
import { maxBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { median } from '../../stats/order.ts';
import type { Finding } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { type Answer, changeBetween, measured, type Outcome } from './answer.ts';
import { hostShareOf } from './lap-time.ts';
import { COUNTER_PRIORS, FIGURE_PRIOR, withHost } from './priors.ts';

export const figureIn = ({ runs }: ProfileView, name: string) =>
  runs.flatMap(({ figures = {} }) => (Object.hasOwn(figures, name) ? (figures[name] ?? []) : []));

export function askFigure(sides: Sides, name: string): Answer | undefined {
  const { better, threshold } = sides.settings.figures?.[name] ?? {};
  const [jobs, candidate] = [sides.history.map((view) => figureIn(view, name)), figureIn(sides.candidate, name)];
  const known = jobs.findLast(({ length }) => length > 0) ?? [];
  const sign = better === 'higher' ? -1 : 1;
  // What can be zero or negative has no logarithm, and is measured against its size in the baseline.
  const size = [...jobs.flat(), ...candidate].every((value) => value > 0) ? 0 : Math.abs(median(known)) || 1;
  const costOf = (value: number) =>
    size ? Math.exp(Math.max(-300, Math.min(300, (sign * value) / size))) : value ** sign;
  const figureOf = (logCost: number) => (size ? sign * size * logCost : Math.exp(sign * logCost));

  const isCount =
    known.length > 1 &&
    known.every((value) => value === known[0]) &&
    candidate.every((value) => value === candidate[0]);
  const main = maxBy(
    sides.loops.filter(({ reference }) => reference.loop),
    ({ reference }) => reference.totalNs,
  );
  const prior =
    isCount && Number.isInteger(known[0])
      ? COUNTER_PRIORS.exact
      : withHost(FIGURE_PRIOR, main ? hostShareOf(main) : 0.5);
  const found = measured(
    sides,
    { jobs: jobs.map((values) => values.map(costOf)), candidate: candidate.map(costOf) },
    prior,
  );
  if (!found) return undefined;
  const { before, after, earlierLevel } = found.estimate;
  return {
    ...found,
    subject: { kind: 'figure', kernel: null, metric: name },
    weight: 0,
    rule: { threshold, level: 'fail' },
    family: 'whole',
    explain: (change) => ({
      ...changeBetween(figureOf(change > 0 ? before : (earlierLevel ?? before)), figureOf(after)),
      ...(size || sign < 0 ? { interval: undefined } : {}),
    }),
  };
}

/** A figure that stops appearing is lost work. */
export function missingFigures({ settings, history, candidate }: Sides): Outcome {
  const outcome = { findings: [] as Finding[], warnings: [] as string[], notes: [] as string[] };
  for (const name of Object.keys(settings.figures ?? {})) {
    const known = history.map((view) => figureIn(view, name)).findLast(({ length }) => length > 0);
    const isWhole = figureIn(candidate, name).length === candidate.runs.length;
    if (isWhole && !known) outcome.notes.push(`The figure "${name}" has no baseline yet.`);
    else if (!known)
      outcome.warnings.push(`The figure "${name}" is not in the workload's output. Correct its pattern.`);
    else if (!isWhole && !settings.subset) {
      outcome.findings.push({
        kind: 'lost',
        kernel: null,
        metric: name,
        before: median(known),
        after: 0,
        level: 'fail',
        causes: [],
      });
    }
  }
  return outcome;
}
