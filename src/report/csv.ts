// Spreadsheet exports. Columns have the names and units of the JSON output, and what is unknown is left empty.
import { stringify } from 'csv-stringify/sync';
import type { Finding, KernelComparison } from '../compare/comparison.ts';
import { outcomeOf, type Result } from '../compare/result.ts';
import { METRICS } from '../metrics/catalog.ts';
import type { DispatchSummary, KernelSummary, Summary } from '../metrics/summary.ts';
import { oneLine } from './escape.ts';
import { shortNames } from './names/distinct.ts';
import { deviceLabel } from './wording/context.ts';
import { counterNamesOf, timePerCall } from './wording/kernels.ts';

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

/** Figures need no quoting, and there can be millions of them, so only the text goes through the library. */
function csv(header: string[], rows: Row[]): string {
  const lines = rows.map(({ texts, figures }) => `${textCells(texts)},${figures.join(',')}\n`);
  return `${textCells(header)}\n${lines.join('')}`;
}

/** Every metric of the catalogue, so that scripts can rely on them, then the counters that any row has. */
function figureColumns(measured: (Measured | undefined)[]) {
  const metrics = Object.keys(METRICS);
  const counters = counterNamesOf(measured);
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
  timePerCall(kernel),
  kernel?.share,
  kernel?.computeRoof,
];

export function summaryCsv(summary: Summary): string {
  const columns = figureColumns(summary.kernels);
  const names = shortNames(summary.kernels.map(({ name }) => name));
  const device = deviceLabel(summary);
  const rows = summary.kernels.map((kernel, place) => ({
    texts: [kernel.name, names[place], device, kernel.role, kernel.limiter, kernel.occupancyLimit],
    figures: usageOf(kernel).concat(columns.of(kernel)),
  }));
  return csv(['name', 'shortName', 'device', 'role', 'limiter', 'occupancyLimit', ...USAGE, ...columns.names], rows);
}

export function dispatchesCsv(dispatches: DispatchSummary[]): string {
  const columns = figureColumns(dispatches);
  const own = ['run', 'rank', 'dispatchId', 'grid', 'workgroup', 'durationNs'] as const;
  const rows = dispatches.map((dispatch) => ({
    texts: [dispatch.name, deviceLabel(dispatch.machine), dispatch.range, dispatch.limiter],
    figures: own.map((name) => dispatch[name]).concat(columns.of(dispatch)),
  }));
  return csv(['name', 'device', 'range', 'limiter', ...own, ...columns.names], rows);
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
];
const RESULT_TIMES = ['beforeNs', 'afterNs', 'change', 'changeLow', 'changeHigh', 'detectable'];

/** One row for each kernel, and one for a result with none. The baseline's figures are in the `before.` columns. */
export function resultsCsv(results: Result[]): string {
  const kernels = results.flatMap(({ comparison }) => comparison?.kernels ?? []);
  const columns = figureColumns(kernels.flatMap(({ before, after }) => [before, after]));
  const figuresOf = ({ time, before, after }: Partial<KernelComparison>) =>
    [time?.before, time?.after, time?.change, time?.interval?.[0], time?.interval?.[1], time?.detectable].concat(
      usageOf(after),
      columns.of(after),
      usageOf(before),
      columns.of(before),
    );
  const rows = results.flatMap((result): Row[] => {
    const { workload, variant, comparison, error } = result;
    const job = [workload, variant, comparison && deviceLabel(comparison.candidate), outcomeOf(result)];
    const listed: Partial<KernelComparison>[] = comparison?.kernels.length ? comparison.kernels : [{}];
    const names = shortNames(comparison?.kernels.map(({ name }) => name) ?? []);
    const worst = new Map<string | null | undefined, Finding>(
      comparison?.findings.toReversed().map((finding) => [finding.kernel, finding]),
    );
    return listed.map((kernel, place) => {
      const { name, status, after, fromBaseline } = kernel;
      const finding = worst.get(name);
      const verdict = [status, finding?.level, finding?.causes[0]?.text];
      return {
        texts: [...job, name, names[place], ...verdict, after?.limiter, fromBaseline?.join(' '), error],
        figures: figuresOf(kernel),
      };
    });
  });
  const side = [...USAGE, ...columns.names];
  return csv([...RESULT_TEXTS, ...RESULT_TIMES, ...side, ...side.map((name) => `before.${name}`)], rows);
}
