// Why a kernel's row is flagged, where its own time per call does not show it.
import type { Finding, KernelComparison } from '../../compare/comparison.ts';
import { formatChange } from '../numbers.ts';
import type { Phrase } from '../phrase.ts';
import type { Remark } from './digest.ts';
import { causesPhrase, findingPhrase, movement, placePhrase } from './findings.ts';
import type { KernelIndex } from './kernels.ts';
import { levelOf } from './remarks.ts';

export interface Flag extends Remark {
  /** Takes the place of the kernel's status, which alone would seem to speak of its time per call. */
  status: string;
  /** Takes the place of the change in time per call. */
  change?: string;
}

const BY_LEVEL = { fail: 'fails', unsure: 'unsure', warn: 'warning', info: 'excused' };
const BY_KIND: Partial<Record<Finding['kind'], string>> = { budget: 'over budget', launches: 'more launches' };

function statusOf(finding: Finding, { status }: KernelComparison): string {
  const speaksForItself = !finding.excuse && !['unchanged', 'faster', 'unjudged'].includes(status);
  return BY_KIND[finding.kind] ?? (speaksForItself ? status : BY_LEVEL[levelOf(finding)]);
}

function ownReason(finding: Finding, { time }: KernelComparison, index: KernelIndex): Phrase {
  const { kind, metric, excuse, before, after } = finding;
  if (kind !== 'slower' || metric !== 'time') return findingPhrase({ ...finding, causes: [] }, index, 0);
  if (excuse) return [`does not block, since ${excuse}`];
  return before === time?.before && after === time.after ? [] : [movement(finding), ...placePhrase(finding)];
}

/** By kernel name, worst first. A kernel is flagged by a finding of its own, or else as the cause of a wider one. */
export function flagsOf(findings: Finding[], index: KernelIndex): Map<string, Flag> {
  const notable = findings.filter((finding) => levelOf(finding) !== 'info' || finding.excuse);
  const worstOwn = new Map(notable.toReversed().map((finding) => [finding.kernel, finding]));
  const flags = new Map<string, Flag>();
  for (const finding of notable) {
    for (const name of [finding.kernel, ...(finding.excuse ? [] : finding.causes.map(({ kernel }) => kernel))]) {
      const kernel = name ? index.find(name) : undefined;
      if (!kernel || flags.has(kernel.name)) continue;
      const own = worstOwn.get(kernel.name);
      const causes = finding.causes.flatMap(({ kernel: blamed, ...cause }) => (blamed === name ? cause : []));
      flags.set(kernel.name, {
        level: levelOf(own ?? finding),
        status: statusOf(own ?? finding, kernel),
        phrase: own ? ownReason(own, kernel, index) : causesPhrase({ ...finding, causes }, index, 1),
        change: own?.kind === 'launches' && own.change ? `${formatChange(own.change)} calls` : undefined,
      });
    }
  }
  return flags;
}
