// Absolute bounds, which need no baseline.
import { median } from 'simple-statistics';
import type { ProfileView } from '../metrics/profile-view.ts';
import { changeBetween, missingForRule, type Outcome } from './findings.ts';
import { nsPerCallByRun } from './pairs.ts';
import { quantitiesOf } from './quantities.ts';
import type { Rules } from './rules.ts';
import { typicalCalls } from './timing.ts';

export function checkBudgets(view: ProfileView, rules: Rules): Outcome {
  const outcome: Outcome = { findings: [], warnings: [] };
  for (const kernel of view.timedKernels()) {
    const budgets = rules.budgetsFor(kernel.name);
    if (budgets.length === 0) continue;
    const shapes = view.shapesOf(kernel).filter(({ weight }) => weight > 0);
    const times = nsPerCallByRun(view, shapes);
    const own: Record<string, number> = {
      time: times.length > 0 ? median(times) : Number.NaN,
      calls: typicalCalls(view, kernel.launches),
    };
    const quantities = quantitiesOf(view.averageCall(shapes), view.hardware);

    for (const { metric = 'time', min, max, level } of budgets) {
      const value = own[metric] ?? quantities.get(metric);
      if (Number.isNaN(value)) {
        outcome.warnings.push(missingForRule(metric));
        outcome.lacksCounters = true;
        outcome.isUnchecked ||= level === 'fail';
      }
      const bound = min !== undefined && value < min ? min : max !== undefined && value > max ? max : undefined;
      if (bound === undefined || level === 'ignore') continue;
      outcome.findings.push({
        kind: 'budget',
        kernel: kernel.name,
        metric,
        ...changeBetween(bound, value),
        level,
        causes: [],
      });
    }
  }
  return outcome;
}
