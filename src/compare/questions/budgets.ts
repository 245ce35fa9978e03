// Absolute bounds, which need no baseline.
import type { ProfileView } from '../../metrics/profile-view.ts';
import { median } from '../../stats/order.ts';
import type { Finding } from '../comparison.ts';
import { leastHotNs } from '../hot.ts';
import { nsPerCallByRun } from '../match/pairs.ts';
import { typicalCalls } from '../match/timing.ts';
import type { Rules } from '../rules.ts';
import type { Rule } from '../settings.ts';
import { quantitiesOf } from '../work/quantities.ts';
import { changeBetween, type Outcome } from './answer.ts';
import { missingForRule } from './counters.ts';

function crossed(kernel: string, { metric = 'time', min, max, level }: Rule, value: number): Finding[] {
  const bound = min !== undefined && value < min ? min : max !== undefined && value > max ? max : undefined;
  if (bound === undefined || level === 'ignore') return [];
  return [{ kind: 'budget', kernel, metric, ...changeBetween(bound, value), level, causes: [] }];
}

/** With `isSubset`, a kernel that did not run misses no budget. */
export function checkBudgets(view: ProfileView, rules: Rules, isSubset = false): Outcome {
  if (rules.isEmpty) return {};
  const kernels = view.timedKernels();
  const absent = isSubset
    ? []
    : rules.without(kernels.map(({ name }) => name)).filter(({ metric }) => metric === 'calls');
  const outcome = {
    findings: absent.flatMap((rule) => crossed(rule.kernel, rule, 0)),
    warnings: [] as string[],
    failures: [] as string[],
    uncounted: [] as string[],
  };
  const hotNs = leastHotNs(kernels.map(({ launches }) => view.mean('totalNs', launches)));
  for (const kernel of kernels) {
    const budgets = rules.budgetsFor(kernel.name);
    if (budgets.length === 0) continue;
    const shapes = view.shapesOf(kernel).filter(({ weight }) => weight > 0);
    const traced: Record<string, number> = {
      time: median(nsPerCallByRun(view, shapes)),
      calls: typicalCalls(view, kernel.launches),
    };
    const quantities = quantitiesOf(view.averageCall(shapes), view);

    for (const budget of budgets) {
      const { metric = 'time', level } = budget;
      const value = traced[metric] ?? quantities.get(metric);
      outcome.findings.push(...crossed(kernel.name, budget, value));
      const matters = budget.kernel !== undefined || view.mean('totalNs', kernel.launches) >= hotNs;
      if (!Number.isNaN(value) || !matters) continue;
      outcome[level === 'fail' ? 'failures' : 'warnings'].push(missingForRule(metric));
      outcome.uncounted.push(kernel.name);
    }
  }
  return outcome;
}
