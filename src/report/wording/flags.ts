// Why a kernel's row is flagged, where its own time per call does not show it.
import type { Finding, KernelComparison } from '../../compare/comparison.ts';
import type { Phrase } from '../phrase.ts';
import type { Remark } from './digest.ts';
import { causesPhrase, findingPhrase, movement, placePhrase } from './findings.ts';
import type { KernelIndex } from './kernels.ts';
import { levelOf } from './remarks.ts';

export interface Flag extends Remark {
  /** Takes the place of a status such as "unchanged", which speaks of time per call alone. */
  status: string;
}

const STATUSES = { fail: 'fails', unsure: 'unsure', warn: 'warning', info: 'noted' };

function ownReason(finding: Finding, { time }: KernelComparison, index: KernelIndex): Phrase {
  if (finding.kind !== 'slower' || finding.metric !== 'time')
    return findingPhrase({ ...finding, causes: [] }, index, 0);
  const isInRow = finding.before === time?.before && finding.after === time.after;
  return isInRow ? [] : [movement(finding), ...placePhrase(finding)];
}

/** By kernel name, worst first. A kernel is flagged by a finding of its own, or as the cause of a wider one. */
export function flagsOf(findings: Finding[], index: KernelIndex): Map<string, Flag> {
  const flags = new Map<string, Flag>();
  const flag = (name: string | null | undefined, finding: Finding, reason: (kernel: KernelComparison) => Phrase) => {
    const kernel = name ? index.find(name) : undefined;
    const level = levelOf(finding);
    if (!kernel || flags.has(kernel.name) || level === 'info') return;
    const speaksForItself = !['unchanged', 'faster', 'unjudged'].includes(kernel.status);
    const status = speaksForItself ? kernel.status : finding.kind === 'budget' ? 'over budget' : STATUSES[level];
    flags.set(kernel.name, { level, status, phrase: reason(kernel) });
  };
  for (const finding of findings) {
    flag(finding.kernel, finding, (kernel) => ownReason(finding, kernel, index));
    for (const { kernel, ...cause } of finding.causes) {
      // A cause that is the kernel's own time is in its row already.
      flag(kernel, finding, ({ status }) =>
        status === 'slower' && cause.metric === 'time' ? [] : causesPhrase({ ...finding, causes: [cause] }, index, 1),
      );
    }
  }
  return flags;
}
