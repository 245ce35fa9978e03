// What is said about one profile.
import type { Overview, Summary } from '../../metrics/summary.ts';
import { isBuild } from '../../profile/code.ts';
import { formatValue, plural } from '../numbers.ts';
import { code } from '../phrase.ts';
import { buildTable } from './code.ts';
import { measurementNotes, shortCommit, subject } from './context.ts';
import type { Digest } from './digest.ts';
import { collectiveNotes, KernelIndex, kernelTable, withoutBaseline } from './kernels.ts';
import { warningRemarks } from './remarks.ts';
import { bandwidthNotes, tableRoofNotes } from './roof.ts';

const effort = ({ runs, passes }: Overview) =>
  plural(runs, 'run') + (passes > 0 ? `, ${plural(passes, 'counter pass', 'counter passes')}` : '');

export function summaryDigest(summary: Summary): Digest {
  const { kernels, gpuTimeNs, commit } = summary;
  const index = new KernelIndex(withoutBaseline(kernels));
  const table = isBuild(summary) ? buildTable(index) : kernelTable(index);
  return {
    mark: '',
    key: '',
    title: plural(kernels.length, 'kernel'),
    subject: subject(summary.workload, summary),
    facts: [
      ...(gpuTimeNs === undefined ? [] : [[`GPU time ${formatValue(gpuTimeNs, 'ns')} with warm-up`]]),
      [isBuild(summary) ? 'machine code alone' : effort(summary)],
      ...(commit ? [['at ', code(shortCommit(commit))]] : []),
    ],
    table,
    legend: tableRoofNotes(table).map((note) => [note]),
    remarks: warningRemarks(summary.warnings),
    leading: 0,
    notes: [
      ...bandwidthNotes(kernels, summary, (name) => index.label(name)),
      ...collectiveNotes(index),
      ...measurementNotes(summary),
    ],
    index,
  };
}
