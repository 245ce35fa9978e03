// Applies the rules of rocprof-gate.yml: for a kernel and metric, the last one that matches wins.
import { entry } from '../collections.ts';
import { roleOf } from '../profile/names.ts';
import { matchesPattern } from '../profile/pattern.ts';
import type { Rule } from './settings.ts';

const isBudget = ({ min, max }: Rule) => min !== undefined || max !== undefined;

function covers({ metric, level, min, max }: Rule, wanted: string): boolean {
  if (metric !== undefined) return metric === wanted;
  if (level === 'ignore') return true;
  return wanted === 'time' || (wanted === 'calls' && min === undefined && max === undefined);
}

export class Rules {
  private readonly byName = new Map<string, Rule[]>();
  private readonly used = new Set<Rule>();
  private readonly rules: Rule[];

  constructor(rules: Rule[] = []) {
    // A bare * names no kernel, so it must not make RCCL's and the smallest ones block.
    this.rules = rules.map((rule) => (rule.kernel === '*' ? { ...rule, kernel: undefined } : rule));
  }

  /** The rule for a change in this metric. With a null kernel, for the whole workload. */
  forChange(kernel: string | null, metric: string): Rule | undefined {
    return this.matching(kernel).findLast(
      (rule) => covers(rule, metric) && (!isBudget(rule) || rule.threshold !== undefined),
    );
  }

  /** The metrics whose change some rule asks to have judged in this kernel. */
  metricsFor(kernel: string): string[] {
    return this.matching(kernel).flatMap(({ metric }) => (metric && this.forChange(kernel, metric) ? metric : []));
  }

  budgetsFor(kernel: string): Rule[] {
    const matching = this.matching(kernel);
    const overrides = (later: Rule, budget: Rule) =>
      covers(later, budget.metric ?? 'time') && (isBudget(later) || later.level === 'ignore');
    return matching.filter(
      (rule, at) =>
        isBudget(rule) && rule.level !== 'ignore' && !matching.slice(at + 1).some((later) => overrides(later, rule)),
    );
  }

  /** Warns of each pattern that matches none of these names. */
  unmatched(names: string[]): string[] {
    for (const name of this.rules.length > 0 ? names : []) this.matching(name);
    return this.rules
      .filter((rule) => rule.kernel !== undefined && !this.used.has(rule))
      .map(({ kernel }) => `The rule for "${kernel}" matches no kernel. Correct the pattern, or remove the rule.`);
  }

  /** Runtime and RCCL kernels answer only to a rule that names them. */
  private matching(name: string | null): Rule[] {
    if (name === null || this.rules.length === 0) return this.rules.filter(({ kernel }) => kernel === undefined);
    return entry(this.byName, name, () => {
      const found = this.rules.filter(({ kernel }) =>
        kernel === undefined ? roleOf(name) === 'compute' : matchesPattern(kernel, name),
      );
      for (const rule of found) this.used.add(rule);
      return found;
    });
  }
}
