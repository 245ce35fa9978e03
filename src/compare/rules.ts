// Applies the rules of rocprof-gate.yml: for a kernel and metric, the last one that matches wins.
import { entry } from '../collections.ts';
import { roleOf } from '../profile/names.ts';
import { matchesPattern } from '../profile/pattern.ts';
import type { Rule } from './settings.ts';

const isBudget = ({ min, max }: Rule) => min !== undefined || max !== undefined;

function covers(rule: Rule, wanted: string): boolean {
  if (rule.metric !== undefined) return rule.metric === wanted;
  return rule.level === 'ignore' || wanted === 'time' || (wanted === 'calls' && !isBudget(rule));
}

export class Rules {
  private readonly byName = new Map<string, Rule[]>();
  private readonly rules: Rule[];

  /** A rule for a kernel's former name follows it to its new one. */
  constructor(
    rules: Rule[] = [],
    private readonly formerNames = new Map<string, string>(),
  ) {
    // A bare * names no kernel, so it must not make RCCL's and the smallest ones block.
    this.rules = rules.map((rule) => (rule.kernel === '*' ? { ...rule, kernel: undefined } : rule));
  }

  get isEmpty(): boolean {
    return this.rules.length === 0;
  }

  /** The rule for a change in this metric. With a null kernel, for the whole workload. */
  forChange(kernel: string | null, metric: string): Rule | undefined {
    if (this.isEmpty) return undefined;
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

  /** The rules whose pattern matches none of these names. */
  without(names: string[]): (Rule & { kernel: string })[] {
    const used = new Set(this.isEmpty ? [] : names.flatMap((name) => this.matching(name)));
    return this.rules.filter((rule): rule is Rule & { kernel: string } => rule.kernel !== undefined && !used.has(rule));
  }

  /** Warns of each pattern that matches none of these names. */
  unmatched(names: string[]): string[] {
    return this.without(names).map(
      ({ kernel }) => `The rule for "${kernel}" matches no kernel. Correct the pattern, or remove the rule.`,
    );
  }

  /** Runtime and RCCL kernels answer only to a rule that names them. */
  private matching(name: string | null): Rule[] {
    if (name === null || this.rules.length === 0) return this.rules.filter(({ kernel }) => kernel === undefined);
    return entry(this.byName, name, () => {
      const names = [name, this.formerNames.get(name) ?? []].flat();
      return this.rules.filter(({ kernel }) =>
        kernel === undefined ? roleOf(name) === 'compute' : names.some((each) => matchesPattern(kernel, each)),
      );
    });
  }
}
