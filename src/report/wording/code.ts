// Machine code and PC samples in words.
import type { Hotter } from '../../compare/code-change.ts';
import type { KernelComparison } from '../../compare/comparison.ts';
import { type CodeFigures, mainStall } from '../../profile/code.ts';
import { MIX } from '../../profile/mix.ts';
import { clip } from '../escape.ts';
import { formatFraction, formatPair, formatValue, plural } from '../numbers.ts';
import { code, firstFew, type Phrase, type Table, tableOf } from '../phrase.ts';
import type { KernelIndex } from './kernels.ts';

const FIGURES = [
  ['vgprs', 'VGPRs', 'count'],
  ['agprs', 'AGPRs', 'count'],
  ['sgprs', 'SGPRs', 'count'],
  ['ldsBytes', 'LDS', 'bytes'],
  ['scratchBytes', 'Scratch', 'bytes'],
  ['spills', 'Spills', 'count'],
] as const;

const STALLS = new Map([
  ['WAITCNT', 'waiting for memory'],
  ['BARRIER_WAIT', 'waiting at a barrier'],
  ['ALU_DEPENDENCY', 'waiting for an earlier result'],
  ['NO_INSTRUCTION_AVAILABLE', 'waiting for instructions to be fetched'],
  ['ARBITER_NOT_WIN', 'waiting its turn behind other waves'],
  ['ARBITER_WIN_EX_STALL', 'waiting for a busy pipeline'],
  ['INTERNAL_INSTRUCTION', 'in an internal instruction'],
  ['SLEEP_WAIT', 'asleep'],
  ['OTHER_WAIT', 'waiting for something else'],
]);
const HOTSPOTS_A_KERNEL = 5;
const HOTSPOTS_IN_DETAIL = 20;
const MOST_NOTES = 5;

const numeric = (title: string) => ({ title, numeric: true });
const stallWords = (stall?: string) => (stall ? `${STALLS.get(stall) ?? 'stalled'} (${clip(stall, 40)})` : '');
const instructionOf = ({ instruction }: Pick<Hotter, 'instruction'>) => code(clip(instruction, 100));
/** The last two parts of the path tell an author the file. */
const sourceOf = ({ source }: Pick<Hotter, 'source'>): Phrase =>
  source ? [code(clip(source.split('/').slice(-2).join('/'), 100))] : [];
const sharesOf = ({ before, after }: Hotter) =>
  (before === undefined ? '' : `${formatFraction(before)} → `) + formatFraction(after);

/** The earlier figure stands beside the new one only where they differ. */
function moved(before: number | undefined, after: number | undefined, unit: 'count' | 'bytes'): string {
  return formatPair(before === after ? undefined : before, after, unit);
}

/** The kernels of a build, with what bounds their occupancy. */
export function buildTable(index: KernelIndex, kernels: KernelComparison[] = index.kernels): Table {
  const columns = [{ title: 'Kernel' }, ...FIGURES.map(([, title]) => numeric(title)), numeric('Waves per CU')];
  const rows = kernels.flatMap(({ name, before, after }) => {
    if (!after?.code) return [];
    const cells = [
      index.label(name),
      ...FIGURES.map(([key, , unit]) => moved(before?.code?.[key], after.code?.[key], unit)),
      moved(before?.metrics.occupancy, after.metrics.occupancy, 'count'),
      after.occupancyLimit ?? '',
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf([...columns, { title: 'Limited by' }], rows);
}

/** Those that use the GPU differently. A few registers more or less are in the full report. */
export function changedCodeTable(index: KernelIndex): Table {
  const matters = ({ before, after }: KernelComparison) =>
    before &&
    (['occupancy', 'scratchBytes', 'spills'] as const).some((key) => before.metrics[key] !== after?.metrics[key]);
  return buildTable(index, index.kernels.filter(matters));
}

function hotspotRows({ after }: KernelComparison, most: number): Phrase[][] {
  return (after?.hotspots ?? [])
    .slice(0, most)
    .map((hotspot) => [
      [instructionOf(hotspot)],
      sourceOf(hotspot),
      [formatValue(hotspot.samples, 'count')],
      [formatFraction(hotspot.samples / (after?.samples ?? Number.NaN))],
      [stallWords(mainStall(hotspot))],
    ]);
}

const HOTSPOT_COLUMNS = [
  { title: 'Instruction' },
  { title: 'Source' },
  numeric('Samples'),
  numeric('Share'),
  { title: 'Mostly' },
];

/** For `show`: the code of measured kernels, and the hottest instructions of each. */
export function codeSummaryTables(index: KernelIndex): Table[] {
  const rows = index.kernels.flatMap((kernel) =>
    hotspotRows(kernel, HOTSPOTS_A_KERNEL).map((row, at) => [at === 0 ? [index.label(kernel.name)] : [], ...row]),
  );
  const measured = index.kernels.filter(({ after }) => after?.calls);
  const tables = [buildTable(index, measured), tableOf([{ title: 'Kernel' }, ...HOTSPOT_COLUMNS], rows)];
  return tables.filter((table) => table.rows.length > 0);
}

function figureRows(before: CodeFigures | undefined, after: CodeFigures): Phrase[][] {
  const counts = Object.entries(after.mix ? MIX : {}).flatMap(([kind, label]) => {
    const [was, now] = [before?.mix && (before.mix[kind] ?? 0), after.mix?.[kind] ?? 0];
    return was || now ? [[label.replace(/^./, (first) => first.toUpperCase()), moved(was, now, 'count')]] : [];
  });
  const figures = FIGURES.map(([key, title, unit]) => [title, moved(before?.[key], after[key], unit)]);
  return [...figures, ...counts].map((row) => row.map((cell) => [cell]));
}

/** For one kernel's detail. */
export function codeTables(kernel: KernelComparison): Table[] {
  const { before, after, hotter = [], codeChanged } = kernel;
  const state = codeChanged === undefined ? '' : codeChanged ? ', changed' : ', identical';
  const compared = hotter.filter((place) => place.before !== undefined);
  return [
    tableOf(
      [{ title: `Machine code${state}` }, numeric('Amount')],
      after?.code ? figureRows(before?.code, after.code) : [],
    ),
    tableOf(
      [{ title: 'Got hotter' }, { title: 'Source' }, numeric('Share of samples'), { title: 'Mostly' }],
      compared.map((place) => [[instructionOf(place)], sourceOf(place), [sharesOf(place)], [stallWords(place.stall)]]),
    ),
    tableOf(HOTSPOT_COLUMNS, hotspotRows(kernel, HOTSPOTS_IN_DETAIL)),
  ].filter(({ rows }) => rows.length > 0);
}

/** "`s_waitcnt vmcnt(0)` at `a/b.hip:12`, 10% → 48% of samples, waiting for memory (WAITCNT)" */
export function hotterPhrase(place: Hotter): Phrase {
  const stall = place.stall ? `, ${stallWords(place.stall)}` : '';
  const where = place.source ? [' at ', ...sourceOf(place)] : [];
  // Its share can fall as its time grows, if the rest of the kernel grew more.
  const whole = place.after < (place.before ?? 0) ? 'a longer call' : 'samples';
  return [instructionOf(place), ...where, `, ${sharesOf(place)} of ${whole}${stall}`];
}

export const hotterVerb = ({ before }: Hotter) => (before === undefined ? ' is hottest in ' : ' got hotter in ');

export function hotterNotes(index: KernelIndex): Phrase[] {
  const notes = index.kernels.flatMap(({ name, hotter = [] }: KernelComparison): Phrase[] =>
    hotter[0] ? [[index.label(name), hotterVerb(hotter[0]), ...firstFew(hotter, 3, hotterPhrase, '; ')]] : [],
  );
  return notes.slice(0, MOST_NOTES);
}

/** What a comparison of two builds covered. */
export function buildNotes({ kernels }: KernelIndex): Phrase[] {
  const count = (holds: (kernel: KernelComparison) => unknown) => kernels.filter(holds).length;
  const counts = Object.entries({
    identical: count(({ codeChanged }) => codeChanged === false),
    changed: count(({ codeChanged }) => codeChanged),
    new: count(({ status }) => status === 'new'),
    removed: count(({ status }) => status === 'removed'),
  }).filter(([, amount]) => amount > 0);
  const words = counts.map(([state, amount], at) => `${at === 0 ? plural(amount, 'kernel') : amount} ${state}`);
  return [[`Machine code alone was compared, and nothing was timed: ${words.join(', ')}`]];
}
