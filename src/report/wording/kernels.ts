// Kernels by their short names, and the figures that tables give for each.
import type { KernelComparison } from '../../compare/comparison.ts';
import { MEMORY_LEVELS } from '../../metrics/catalog.ts';
import type { KernelSummary } from '../../metrics/summary.ts';
import { shortNames } from '../names/distinct.ts';
import { shorten } from '../names/shorten.ts';
import { formatFraction, formatPair, formatValue } from '../numbers.ts';
import { type Code, code, type Phrase, type Table, tableOf } from '../phrase.ts';

/** A profile's kernels are listed like those of a comparison with no baseline. */
export const withoutBaseline = (kernels: KernelSummary[]): KernelComparison[] =>
  kernels.map((after) => ({ name: after.name, status: 'unjudged', after }));

export class KernelIndex {
  readonly shortNames: string[];
  private readonly places: Map<string, number>;

  /** `others` are names that findings mention, which need not be among the kernels. */
  constructor(
    readonly kernels: KernelComparison[],
    others: string[] = [],
  ) {
    const names = kernels.map(({ name }) => name);
    this.places = new Map(names.map((name, place) => [name, place]));
    for (const name of others) if (!this.places.has(name)) this.places.set(name, names.push(name) - 1);
    this.shortNames = shortNames(names);
  }

  find(name: string): KernelComparison | undefined {
    return this.kernels[this.places.get(name) ?? -1];
  }

  label(name: string): Code {
    const place = this.places.get(name) ?? -1;
    const label = code(this.shortNames[place] ?? name);
    return this.kernels[place] ? { ...label, kernel: place } : label;
  }
}

export function formerName({ name, before }: KernelComparison): Phrase {
  const former = before && before.name !== name && shorten(before.name).brief;
  return former && former !== shorten(name).brief ? [' (was ', code(former), ')'] : [];
}

export function timePerCall(usage: { calls: number; totalNs?: number } | undefined): number | undefined {
  return usage?.totalNs === undefined || usage.calls === 0 ? undefined : usage.totalNs / usage.calls;
}

export function limiterLabel(limiter = ''): string {
  return Object.entries(MEMORY_LEVELS).find(([level]) => level === limiter)?.[1] ?? limiter;
}

export const BORROWED_MARK = '†';
export const BORROWED_NOTE = `${BORROWED_MARK} Rests on the baseline's counters, since not every pass was run`;

export function roofLabel({ before, after, fromBaseline }: KernelComparison): string {
  if (after?.metrics.percentOfRoof === undefined) return '';
  const mark = fromBaseline?.includes('percentOfRoof') ? BORROWED_MARK : '';
  return formatPair(before?.metrics.percentOfRoof, after.metrics.percentOfRoof, 'percent') + mark;
}

/** Explains the gaps in a list of kernels' shares. */
export function collectiveNotes({ kernels }: KernelIndex): Phrase[] {
  const any = kernels.some(({ after }) => after?.role === 'collective');
  return any ? [['GPU time and shares leave out RCCL kernels, whose time is mostly waiting']] : [];
}

/** The measured kernels, longest first. Where there is an earlier figure, it stands beside the new one. */
export function kernelTable(index: KernelIndex): Table {
  const columns = [
    { title: 'Kernel' },
    ...['Calls', 'Time per call', 'Share', 'Of roof'].map((title) => ({ title, numeric: true })),
    { title: 'Nearest roof' },
    ...['Throughput', 'HBM'].map((title) => ({ title, numeric: true })),
  ];
  const rows = index.kernels.flatMap((kernel) => {
    const { name, before, after } = kernel;
    if (!after) return [];
    const cells = [
      index.label(name),
      formatValue(after.calls, 'count'),
      formatPair(timePerCall(before), timePerCall(after), 'ns'),
      after.share === undefined ? '' : formatFraction(after.share),
      roofLabel(kernel),
      limiterLabel(after.limiter),
      formatValue(after.metrics.gflopsPerS || undefined, 'GFLOP/s'),
      formatValue(after.metrics.hbmGBPerS, 'GB/s'),
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf(columns, rows);
}
