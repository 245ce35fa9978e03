// Where the time of a kernel or a workload went: by shape, operator, rank and host call.
import { groupBy } from '../../collections.ts';
import type { KernelSummary, Overview } from '../../metrics/summary.ts';
import { clip } from '../escape.ts';
import { formatChange, formatPair } from '../numbers.ts';
import { code, type Phrase, plainText, type Table, tableOf } from '../phrase.ts';
import { rangePhrase, shapeLabel } from './context.ts';
import { type Times, timesOf, type Usage } from './kernels.ts';

type Breakdowns = Partial<Pick<KernelSummary, 'shapes' | 'operators' | 'ranks'> & Pick<Overview, 'apiCalls'>>;

/** Times that were judged, and so stand in the verdict: those of the whole kernel, and of single shapes. */
export interface Judged {
  whole?: Times & { calls: number };
  shapes?: (Times & { grid: number; workgroup: number })[];
}

const FIGURES = ['Calls', 'Time per call', 'Change', 'Time in all'].map((title) => ({ title, numeric: true }));

interface Breakdown<Entry> {
  title: string;
  after?: Entry[];
  before?: Entry[];
  keyOf: (entry: Entry) => string;
  nameOf: (key: string) => Phrase;
  judged?: Map<string, Times>;
}

function usageTable<Entry extends Usage>(breakdown: Breakdown<Entry>, { whole }: Judged): Table {
  const { title, keyOf, nameOf, judged } = breakdown;
  const [after, before] = [breakdown.after, breakdown.before].map(
    (entries) => new Map(entries?.map((entry) => [keyOf(entry), entry])),
  );
  const keys = new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])]);
  const names = new Map([...keys].map((key) => [key, nameOf(key)]));
  const alike = groupBy(names.values(), plainText);
  const rows = [...names].map(([key, name]) => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const isOnly = (entry?: Entry, among?: Map<string, Entry>) => entry && among?.size === 1;
    const isWhole = isOnly(old, before) && isOnly(now, after) && now?.calls === whole?.calls;
    const times = timesOf({
      time: old && now && (judged?.get(key) ?? (isWhole ? whole : undefined)),
      before: old,
      after: now,
    });
    const oneSided = before?.size && after?.size && !(old && now);
    const figures = [
      formatPair(old?.calls === now?.calls ? undefined : old?.calls, now?.calls, 'count'),
      formatPair(times.before, times.after, 'ns'),
      times.change !== undefined ? formatChange(times.change) : oneSided ? (old ? 'gone' : 'new') : '',
      formatPair(old?.totalNs, now?.totalNs, 'ns'),
    ];
    const isAmbiguous = (alike.get(plainText(name))?.length ?? 0) > 1;
    return [isAmbiguous ? [code(clip(key, 1000))] : name, ...figures.map((figure) => [figure])];
  });
  return tableOf([{ title }, ...FIGURES], rows);
}

/** One table for each breakdown that was traced. */
export function usageTables(after: Breakdowns = {}, before: Breakdowns = {}, judged: Judged = {}): Table[] {
  const byName = ({ name }: { name: string }) => name;
  const byShape = (shape: { grid: number; workgroup: number }) => shapeLabel(shape, ['', ' / ']);
  const byRank = ({ rank }: { rank: number }) => String(rank);
  const plain = (key: string) => [key];
  const tableFor = <Entry extends Usage>(breakdown: Breakdown<Entry>) => usageTable(breakdown, judged);
  return [
    tableFor({
      title: 'Grid / workgroup',
      after: after.shapes,
      before: before.shapes,
      keyOf: byShape,
      nameOf: plain,
      judged: new Map(judged.shapes?.map((shape) => [byShape(shape), shape])),
    }),
    tableFor({
      title: 'Operator',
      after: after.operators,
      before: before.operators,
      keyOf: byName,
      nameOf: rangePhrase,
    }),
    tableFor({ title: 'Rank', after: after.ranks, before: before.ranks, keyOf: byRank, nameOf: plain }),
    tableFor({
      title: 'Host call',
      after: after.apiCalls,
      before: before.apiCalls,
      keyOf: byName,
      nameOf: (name) => [code(clip(name, 100))],
    }),
  ].filter(({ rows }) => rows.length > 0);
}
