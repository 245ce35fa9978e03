// Adds to a comparison what machine code and PC samples say. It changes no level and no verdict.
import { codeOf, type KernelCode, samplesOf, type WithCode } from '../../profile/code.ts';
import { codeCauses, MIX_CAUSES } from '../causes/code.ts';
import type { CodeChange } from '../code-change.ts';
import type { Cause, Comparison, Finding, KernelComparison } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { codeDiff } from './diff.ts';
import { hotterPlaces } from './hotter.ts';

const MOST_DIFFS = 20;

export type CodePair = [before: KernelCode, after: KernelCode];

export const differs = ([before, after]: CodePair) => before.fingerprint !== after.fingerprint;

/** For the kernels that matter, in case some of those changed and were not disassembled. */
export function missingCauses(pairs: CodePair[]): string[] {
  const unread = pairs.filter((pair) => differs(pair) && pair.some(({ mix }) => !mix));
  if (unread.length === 0) return [];
  const side = unread.some(([, after]) => !after.mix) ? 'this change' : 'the baseline';
  return [
    `Without a disassembly of ${side}, these causes could not be looked for: ${MIX_CAUSES}. It takes an llvm-objdump that knows the GPU, from ROCm or on PATH, and reads at most 8 MiB of code.`,
  ];
}

/** By kernel name. Those with findings are the first to get a diff. */
export function codeChanges(pairs: Map<string, CodePair>, findings: Finding[]): Map<string, CodeChange> {
  const changes = new Map<string, CodeChange>();
  let diffs = 0;
  for (const name of new Set([...findings.flatMap(({ kernel }) => kernel ?? []), ...pairs.keys()])) {
    const pair = pairs.get(name);
    if (!pair) continue;
    const diff = differs(pair) && diffs < MOST_DIFFS ? codeDiff(...pair) : undefined;
    if (diff) diffs++;
    changes.set(name, { codeChanged: differs(pair), codeDiff: diff });
  }
  return changes;
}

function withCodeCauses(causes: Cause[], pair: CodePair): Cause[] {
  if (!differs(pair)) {
    return [...causes, { metric: 'code', text: 'identical machine code, so look at the data, the launch or the card' }];
  }
  const { grave, lesser } = codeCauses(...pair);
  // Counters say how often matrix instructions ran, which tells more than how many there are.
  const isCounted = causes.some(({ metric }) => /mfma/i.test(metric));
  const first = grave.filter(({ metric }) => metric !== 'matrix' || !isCounted);
  const all = [...first, ...causes.filter(({ metric }) => !first.some((own) => own.metric === metric)), ...lesser];
  return all.length > 0 ? all : [{ metric: 'code', text: 'changed machine code' }];
}

function hotterIn(kernel: KernelComparison, baseline: WithCode, candidate: WithCode) {
  const { name, status, time } = kernel;
  const samples = samplesOf(candidate, name);
  if (!samples || !time || (status !== 'slower' && status !== 'unsure')) return undefined;
  return hotterPlaces(samplesOf(baseline, kernel.before?.name ?? name), samples, Math.max(0, time.change));
}

export function withCodeEvidence(comparison: Comparison, sides: Sides): Comparison {
  const [baseline, candidate] = [sides.baseline.profile, sides.candidate.profile];
  if (!(candidate.code || candidate.samples)) return comparison;
  const pairs = new Map<string, CodePair>();
  const formerNames = new Map(sides.pairs.map(({ name, before }) => [name, before.kernel.name]));
  for (const { name } of comparison.kernels) {
    const former = formerNames.get(name);
    const [was, now] = [former && codeOf(baseline, former), codeOf(candidate, name)];
    if (was && now) pairs.set(name, [was, now]);
  }
  const pairOf = ({ kind, kernel }: Finding) => (kind === 'slower' && kernel !== null ? pairs.get(kernel) : undefined);
  const changes = codeChanges(pairs, comparison.findings);
  return {
    ...comparison,
    findings: comparison.findings.map((finding) => {
      const pair = pairOf(finding);
      return pair ? { ...finding, causes: withCodeCauses(finding.causes, pair) } : finding;
    }),
    warnings: [
      ...comparison.warnings,
      ...missingCauses(comparison.findings.map(pairOf).filter((pair) => pair !== undefined)),
    ],
    // A copy would work out every kernel's figures.
    kernels: comparison.kernels.map((kernel) =>
      Object.assign(kernel, changes.get(kernel.name), { hotter: hotterIn(kernel, baseline, candidate) }),
    ),
  };
}
