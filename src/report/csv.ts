// Spreadsheet exports. Columns have the names and units of the JSON output, and what is unknown is left empty.
import { stringify } from 'csv-stringify/sync';
import { entry } from '../collections.ts';
import type { Finding, KernelComparison } from '../compare/comparison.ts';
import { outcomeOf, type Result } from '../compare/result.ts';
import { UserError } from '../errors.ts';
import { METRICS } from '../metrics/catalog.ts';
import type { Dispatches, DispatchSummary, KernelSummary, Summary } from '../metrics/summary.ts';
import { counterColumns } from './counter-columns.ts';
import { oneLine } from './escape.ts';
import { shortNames } from './names/distinct.ts';
import { plainText } from './phrase.ts';
import { deviceLabel } from './wording/context.ts';
import { flagsOf } from './wording/flags.ts';
import { meanNs, timesOf } from './wording/kernels.ts';
import { indexOf } from './wording/result.ts';

type Figures = Record<string, number | undefined>;
type Measured = Pick<KernelSummary, 'counters' | 'metrics'>;

interface Row {
  texts: (string | undefined)[];
  figures: (number | undefined)[];
}

/** A spreadsheet takes a cell for a formula even after leading blanks, so those go too. */
const inert = (text = '') => oneLine(text).trim();
const textCells = (texts: Row['texts']) =>
  stringify([texts.map(inert)], { escape_formulas: true, eof: false, quoted_match: /;/ });

/** A little under the longest string that Node can hold. */
const LONGEST_CSV = 500e6;

/** Figures need no quoting, and there can be millions of them, so only the text goes through the library. */
function csv<Item>(header: string[], items: Iterable<Item>, rowOf: (item: Item, place: number) => Row): string {
  let length = 0;
  const lines = Array.from(items, (item, place) => {
    const { texts, figures } = rowOf(item, place);
    const line = `${textCells(texts)},${figures.join(',')}\n`;
    length += line.length;
    if (length > LONGEST_CSV) {
      throw new UserError(
        `The CSV passed its limit of 500 MB at row ${place + 1}. Export one run at a time, or one range with --region.`,
      );
    }
    return line;
  });
  return `${textCells(header)}\n${lines.join('')}`;
}

/** Every metric of the catalogue, so that scripts can rely on them, then the counters that any row has. */
function figureColumns(measured: ({ counters: object } | undefined)[]) {
  const metrics = Object.keys(METRICS);
  const counters = counterColumns(measured);
  const pick = (names: string[], figures: Figures = {}) => names.map((name) => figures[name]);
  return {
    names: [...metrics, ...counters],
    of: (each: Measured | undefined) => pick(metrics, each?.metrics).concat(pick(counters, each?.counters)),
  };
}

const USAGE = ['calls', 'totalNs', 'meanNs', 'share', 'computeRoof'];
const usageOf = (kernel?: KernelSummary) => [
  kernel?.calls,
  kernel?.totalNs,
  meanNs(kernel),
  kernel?.share,
  kernel?.computeRoof,
];

export function summaryCsv(summary: Summary): string {
  const columns = figureColumns(summary.kernels);
  const names = shortNames(summary.kernels.map(({ name }) => name));
  const device = deviceLabel(summary);
  const header = [
    'name',
    'shortName',
    'device',
    'role',
    'limiter',
    'occupancyLimit',
    ...USAGE,
    'perCallNs',
    ...columns.names,
  ];
  return csv(header, summary.kernels, (kernel, place) => ({
    texts: [kernel.name, names[place], device, kernel.role, kernel.limiter, kernel.occupancyLimit],
    figures: usageOf(kernel).concat(kernel.perCallNs, columns.of(kernel)),
  }));
}

export function dispatchesCsv({ counted, rows }: Dispatches): string {
  const columns = figureColumns(counted);
  const own = ['run', 'rank', 'dispatchId', 'grid', 'workgroup', 'durationNs'] as const;
  const devices = new Map<DispatchSummary['machine'], string>();
  return csv(['name', 'device', 'range', 'limiter', ...own, ...columns.names], rows, (dispatch) => {
    const { name, machine, range, limiter } = dispatch;
    return {
      texts: [name, entry(devices, machine, () => deviceLabel(machine)), range, limiter],
      figures: own.map((column) => dispatch[column]).concat(columns.of(dispatch)),
    };
  });
}

const RESULT_TEXTS = [
  'workload',
  'variant',
  'device',
  'verdict',
  'name',
  'shortName',
  'status',
  'level',
  'cause',
  'limiter',
  'fromBaseline',
  'error',
  'reason',
];
const RESULT_TIMES = ['beforeNs', 'afterNs', 'change', 'changeLow', 'changeHigh', 'detectable'];

/** One row for each kernel, and one for a result with none. The baseline's figures are in the `before.` columns. */
export function resultsCsv(results: Result[]): string {
  const kernels = results.flatMap(({ comparison }) => comparison?.kernels ?? []);
  const columns = figureColumns(kernels.flatMap(({ before, after }) => [before, after]));
  const figuresOf = (kernel: Partial<KernelComparison>) => {
    const { time, before, after } = kernel;
    const times = timesOf(kernel);
    return [times.before, times.after, times.change, time?.interval?.[0], time?.interval?.[1], time?.detectable].concat(
      usageOf(after),
      columns.of(after),
      usageOf(before),
      columns.of(before),
    );
  };
  const rows = results.flatMap((result) => {
    const { workload, variant, comparison, error } = result;
    const job = [workload, variant, comparison && deviceLabel(comparison.candidate), outcomeOf(result)];
    const listed: Partial<KernelComparison>[] = comparison?.kernels.length ? comparison.kernels : [{}];
    const index = comparison && indexOf(comparison);
    const flags = index && flagsOf(comparison.findings, index);
    const worst = new Map<string | null | undefined, Finding>(
      comparison?.findings.toReversed().map((finding) => [finding.kernel, finding]),
    );
    return listed.map((kernel, place) => {
      const { name, status, after, fromBaseline } = kernel;
      const finding = worst.get(name);
      const flag = flags?.get(name ?? '');
      const verdict = [status, finding?.level, finding?.causes[0]?.text];
      const last = [after?.limiter, fromBaseline?.join(' '), error, flag && plainText(flag.phrase)];
      return {
        texts: [...job, name, index?.shortNames[place], ...verdict, ...last],
        kernel,
      };
    });
  });
  const side = [...USAGE, ...columns.names];
  const header = [...RESULT_TEXTS, ...RESULT_TIMES, ...side, ...side.map((name) => `before.${name}`)];
  return csv(header, rows, ({ texts, kernel }) => ({ texts, figures: figuresOf(kernel) }));
}
