// What is said about one profile.
import type { Overview, Summary } from '../../metrics/summary.ts';
import { clip } from '../escape.ts';
import { formatValue, plural } from '../numbers.ts';
import { code, type Phrase, type Table, tableOf } from '../phrase.ts';
import { measurementNotes, rangePhrase, shortCommit, subject } from './context.ts';
import type { Digest } from './digest.ts';
import { KernelIndex, kernelTable, withoutBaseline } from './kernels.ts';
import { warningRemarks } from './remarks.ts';

export const effort = ({ runs, passes }: Overview) =>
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
    notes: measurementNotes(summary),
    index,
  };
}

function usageTable<T extends { calls: number; totalNs?: number }>(
  title: string,
  entries: T[] = [],
  name: (entry: T) => Phrase,
): Table {
  const columns = [{ title }, { title: 'Calls', numeric: true }, { title: 'Total time', numeric: true }];
  const row = (entry: T) => [name(entry), [formatValue(entry.calls, 'count')], [formatValue(entry.totalNs, 'ns')]];
  return tableOf(columns, entries.map(row));
}

/** Where the time went other than by kernel: operators, ranks and host calls, as far as they were traced. */
export function breakdowns({ operators, ranks, apiCalls }: Overview & Pick<Summary, 'operators'>): Table[] {
  return [
    usageTable('Operator', operators, ({ name }) => rangePhrase(name)),
    usageTable('Rank', ranks, ({ rank }) => [String(rank)]),
    usageTable('Host call', apiCalls, ({ name }) => [code(clip(name, 100))]),
  ].filter(({ rows }) => rows.length > 0);
}
