// Where the time of a kernel or a workload went: by shape, operator, rank and host call.
import { groupBy } from '../../collections.ts';
import type { KernelSummary, Overview } from '../../metrics/summary.ts';
import { clip } from '../escape.ts';
import { formatChange, formatPair } from '../numbers.ts';
import { code, type Phrase, plainText, type Table, tableOf } from '../phrase.ts';
import { rangePhrase, shapeLabel } from './context.ts';
import { timePerCall } from './kernels.ts';

type Usage = Pick<KernelSummary, 'calls' | 'totalNs'>;
type Breakdowns = Partial<Pick<KernelSummary, 'shapes' | 'operators' | 'ranks'> & Pick<Overview, 'apiCalls'>>;

const FIGURES = ['Calls', 'Time per call', 'Change', 'Time in all'].map((title) => ({ title, numeric: true }));

function usageTable<T extends Usage>(
  title: string,
  sides: (T[] | undefined)[],
  keyOf: (entry: T) => string,
  nameOf: (key: string) => Phrase,
): Table {
  const [after, before] = sides.map((entries) => new Map(entries?.map((entry) => [keyOf(entry), entry])));
  const keys = new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])]);
  const names = new Map([...keys].map((key) => [key, nameOf(key)]));
  const alike = groupBy(names.values(), plainText);
  const rows = [...names].map(([key, name]) => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const [oldNs, nowNs] = [timePerCall(old), timePerCall(now)];
    const oneSided = before?.size && after?.size && !(old && now);
    const figures = [
      formatPair(old?.calls === now?.calls ? undefined : old?.calls, now?.calls, 'count'),
      formatPair(oldNs, nowNs, 'ns'),
      oldNs && nowNs ? formatChange(nowNs / oldNs - 1) : oneSided ? (old ? 'gone' : 'new') : '',
      formatPair(old?.totalNs, now?.totalNs, 'ns'),
    ];
    const isAmbiguous = (alike.get(plainText(name))?.length ?? 0) > 1;
    return [isAmbiguous ? [code(clip(key, 1000))] : name, ...figures.map((figure) => [figure])];
  });
  return tableOf([{ title }, ...FIGURES], rows);
}

/** One table for each breakdown that was traced. */
export function usageTables(after?: Breakdowns, before?: Breakdowns): Table[] {
  const byName = ({ name }: { name: string }) => name;
  return [
    usageTable(
      'Grid / workgroup',
      [after?.shapes, before?.shapes],
      (shape) => shapeLabel(shape, ['', ' / ']),
      (shape) => [shape],
    ),
    usageTable('Operator', [after?.operators, before?.operators], byName, rangePhrase),
    usageTable(
      'Rank',
      [after?.ranks, before?.ranks],
      ({ rank }) => String(rank),
      (rank) => [rank],
    ),
    usageTable('Host call', [after?.apiCalls, before?.apiCalls], byName, (name) => [code(clip(name, 100))]),
  ].filter(({ rows }) => rows.length > 0);
}
