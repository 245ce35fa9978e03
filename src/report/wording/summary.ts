// What is said about one profile.
import type { Overview, Summary } from '../../metrics/summary.ts';
import { formatValue, plural } from '../numbers.ts';
import { code } from '../phrase.ts';
import { measurementNotes, shortCommit, subject } from './context.ts';
import type { Digest } from './digest.ts';
import { collectiveNotes, KernelIndex, kernelTable, withoutBaseline } from './kernels.ts';
import { warningRemarks } from './remarks.ts';

const effort = ({ runs, passes }: Overview) =>
  plural(runs, 'run') + (passes > 0 ? `, ${plural(passes, 'counter pass', 'counter passes')}` : '');

export function summaryDigest(summary: Summary): Digest {
  const { kernels, gpuTimeNs, commit } = summary;
  const index = new KernelIndex(withoutBaseline(kernels));
  return {
    mark: '',
    title: plural(kernels.length, 'kernel'),
    subject: subject(summary.workload, summary),
    facts: [
      ...(gpuTimeNs === undefined ? [] : [[`GPU time ${formatValue(gpuTimeNs, 'ns')}`]]),
      [effort(summary)],
      ...(commit ? [['at ', code(shortCommit(commit))]] : []),
    ],
    table: kernelTable(index),
    remarks: warningRemarks(summary.warnings),
    notes: [...collectiveNotes(index), ...measurementNotes(summary)],
    index,
  };
}
