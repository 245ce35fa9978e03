// Judges a build by its machine code alone. Code has no noise, so every change is sure.
import { summarizeBuild } from '../../metrics/build.ts';
import { describeQuantity, type MetricName } from '../../metrics/catalog.ts';
import type { KernelSummary } from '../../metrics/summary.ts';
import { codeOf, isBuild, type KernelCode } from '../../profile/code.ts';
import type { Profile } from '../../profile/profile.ts';
import { codeCauses } from '../causes/code.ts';
import { type CodePair, codeChanges, missingCauses } from '../code/evidence.ts';
import { pairBuilds } from '../code/pair-builds.ts';
import type { Cause, Comparison, Finding, KernelComparison, Level } from '../comparison.ts';
import { Rules } from '../rules.ts';
import type { JudgeSettings } from '../settings.ts';

/** What a build has figures for, with the level at which each counts when no rule names it. */
const LEVELS: Record<string, Level | undefined> = {
  spills: 'fail',
  scratchBytes: 'fail',
  occupancy: 'warn',
  vgprs: undefined,
  agprs: undefined,
  sgprs: undefined,
  ldsPerWorkgroup: undefined,
};

const MOSTLY_GONE = "Most of the baseline's kernels are gone. Check that this is the same program, built in full.";

const figure = (kernel: KernelSummary, metric: string) => kernel.metrics[metric as MetricName] ?? Number.NaN;

function finding(kind: Finding['kind'], kernel: string, level: Level, figures: Omit<Cause, 'text'>): Finding {
  const { metric, before = 0, after = 0 } = figures;
  return { kind, kernel, metric, before, after, change: before ? after / before - 1 : undefined, level, causes: [] };
}

function missedBudgets(kernel: KernelSummary, rules: Rules): Finding[] {
  return rules.budgetsFor(kernel.name).flatMap(({ metric = 'time', min = -Infinity, max = Infinity, level }) => {
    const after = figure(kernel, metric);
    if (level === 'ignore' || !(after < min || after > max)) return [];
    return finding('budget', kernel.name, level, { metric, before: after < min ? min : max, after });
  });
}

function worseFigures(before: KernelSummary | undefined, kernel: KernelSummary, rules: Rules): Finding[] {
  const { name, role } = kernel;
  // A kernel that is new made nothing worse, and one whose time only warns should not block by its code.
  const mayBlock = before && role === 'compute' && rules.forChange(name, 'time')?.level !== 'warn';
  return Object.entries(LEVELS).flatMap(([metric, usual]) => {
    if (!before && usual !== 'fail') return [];
    const rule = rules.forChange(name, metric);
    const level =
      (before || rule?.level === 'ignore' ? rule?.level : undefined) ?? (usual && (mayBlock ? usual : 'warn'));
    const [was, now] = [before ? figure(before, metric) : 0, figure(kernel, metric)];
    const loss = describeQuantity(metric).worse === 'lower' ? was - now : now - was;
    if (!level || level === 'ignore' || !(loss > was * (rule?.threshold ?? 0))) return [];
    return finding('metric', name, level, { metric, before: was, after: now });
  });
}

function occupancyCauses(before: KernelSummary, after: KernelSummary): Cause[] {
  const metric = { VGPRs: 'vgprs', SGPRs: 'sgprs', LDS: 'ldsPerWorkgroup' }[after.occupancyLimit ?? ''];
  const figures = metric && { before: figure(before, metric), after: figure(after, metric) };
  return [{ metric: metric ?? 'shape', text: `limited by ${after.occupancyLimit}`, ...figures }];
}

function judgeKernel(before: KernelSummary | undefined, after: KernelSummary, rules: Rules): Finding[] {
  const findings = worseFigures(before, after, rules);
  const occupancy = findings.find(({ metric }) => metric === 'occupancy');
  if (before && occupancy) occupancy.causes = occupancyCauses(before, after);
  if (!before) for (const each of findings) each.causes = [{ metric: 'code', text: 'a new kernel' }];
  if (!before?.code || !after.code) return findings;

  const { grave, lesser } = codeCauses(before.code, after.code);
  const causes = [...grave, ...lesser].filter(({ metric }) => !(metric in LEVELS));
  // A report joins a kernel's findings of one level, and the causes should end that sentence.
  const last = findings.findLast(({ level }) => level === findings[0]?.level);
  if (last) last.causes.push(...causes);
  else if (causes[0] && rules.forChange(after.name, causes[0].metric)?.level !== 'ignore') {
    const [{ metric, text }, ...others] = causes as [Cause];
    return [{ ...finding('metric', after.name, 'warn', causes[0]), causes: [{ metric, text }, ...others] }];
  }
  return findings;
}

/** The removed kernels that leave a blocking rule with nothing to check. */
function lostToRules(removed: string[], names: string[], rules: Rules): Finding[] {
  const orphans = rules.without(names).filter(({ level, metric = '' }) => level === 'fail' && metric in LEVELS);
  return removed
    .filter((name) => orphans.some((rule) => !rules.without([name]).includes(rule)))
    .map((name) => finding('lost', name, 'fail', { metric: 'code', before: 1, after: 0 }));
}

function baselineOf(history: Profile[], { environment: { target } }: Profile): { build?: Profile; warnings: string[] } {
  const build = history.findLast((each) => isBuild(each) && each.environment.target === target);
  const newest = history.at(-1);
  if (build || !newest) return { build, warnings: [] };
  const was = isBuild(newest) ? `a build for ${newest.environment.target}` : 'a measurement';
  return {
    warnings: [`The baseline is ${was}, and this is a build for ${target}. Compare two builds for one target.`],
  };
}

function uncheckedRules({ rules = [] }: JudgeSettings, kernels: KernelSummary[]): string[] {
  const isKnown = (metric: string) => kernels.some((kernel) => metric in kernel.metrics);
  const named = rules.flatMap(({ metric, min, max, level }) =>
    level === 'ignore' ? [] : (metric ?? ((min ?? max) === undefined ? [] : 'time')),
  );
  const unknown = [...new Set(named)].filter((metric) => !isKnown(metric));
  return unknown.length > 0
    ? [`Machine code does not give ${unknown.join(', ')}, so rules on that were not checked.`]
    : [];
}

export function compareBuilds(history: Profile[], build: Profile, settings: JudgeSettings): Comparison {
  const { build: base, warnings } = baselineOf(history, build);
  const { kernels: newer, warnings: ownWarnings, ...candidate } = summarizeBuild(build);
  const { kernels: older = [], warnings: _, ...baseline } = base ? summarizeBuild(base) : {};
  const formerNames = pairBuilds(Object.entries(base?.code ?? {}), Object.entries(build.code ?? {}));
  const rules = new Rules(settings.rules, formerNames);
  const olderByName = new Map(older.map((kernel) => [kernel.name, kernel]));
  const unpaired = new Map(olderByName);

  const pairs = new Map<string, CodePair>();
  const findings: Finding[] = [];
  const kernels = newer.map((after): KernelComparison => {
    const { name } = after;
    const before = formerNames.has(name) ? olderByName.get(formerNames.get(name) as string) : undefined;
    if (base && before) {
      unpaired.delete(before.name);
      pairs.set(name, [codeOf(base, before.name) as KernelCode, codeOf(build, name) as KernelCode]);
    }
    findings.push(...missedBudgets(after, rules), ...(base ? judgeKernel(before, after, rules) : []));
    // Nothing was timed, so code that changed is neither slower nor unchanged.
    const isSame = before?.code?.fingerprint === after.code?.fingerprint;
    return { name, status: base && !before ? 'new' : isSame ? 'unchanged' : 'unjudged', before, after };
  });
  const names = newer.map(({ name }) => name);
  if (!settings.subset) findings.push(...lostToRules([...unpaired.keys()], names, rules));
  findings.sort((a, b) => Number(b.level === 'fail') - Number(a.level === 'fail'));
  const changes = codeChanges(pairs, findings);
  return {
    verdict: findings[0]?.level === 'fail' ? 'regression' : base ? 'pass' : 'no-baseline',
    findings,
    warnings: [
      ...ownWarnings,
      ...warnings,
      ...(unpaired.size > older.length / 2 ? [MOSTLY_GONE] : []),
      ...missingCauses([...pairs.values()]),
      ...uncheckedRules(settings, newer),
      ...rules.unmatched(names),
    ],
    threshold: 0,
    baseline: base && { ...candidate, ...baseline, profiles: 1 },
    candidate,
    kernels: [
      ...kernels.map((kernel) => ({ ...kernel, ...changes.get(kernel.name) })),
      ...[...unpaired.values()].map((before): KernelComparison => ({ name: before.name, status: 'removed', before })),
    ],
  };
}
