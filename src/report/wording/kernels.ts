// Kernels by their short names, and the figures that tables give for each.
import { lazily } from '../../collections.ts';
import type { KernelComparison } from '../../compare/comparison.ts';
import type { KernelSummary } from '../../metrics/summary.ts';
import { shortNames } from '../names/distinct.ts';
import { shorten } from '../names/shorten.ts';
import { formatFraction, formatPair, formatValue } from '../numbers.ts';
import { type Code, code, type Phrase, type Table, tableOf } from '../phrase.ts';
import { nearestRoof, roofLabel } from './roof.ts';

/** A profile's kernels are listed like those of a comparison with no baseline. */
export const withoutBaseline = (kernels: KernelSummary[]): KernelComparison[] =>
  kernels.map((after) => ({ name: after.name, status: 'unjudged', after }));

export class KernelIndex {
  private readonly shortened: () => string[];
  private readonly places: Map<string, number>;

  /** `others` are names that findings mention, which need not be among the kernels. */
  constructor(
    readonly kernels: KernelComparison[],
    others: string[] = [],
  ) {
    const names = kernels.map(({ name }) => name);
    this.places = new Map(names.map((name, place) => [name, place]));
    for (const name of others) if (!this.places.has(name)) this.places.set(name, names.push(name) - 1);
    this.shortened = lazily(() => shortNames(names));
  }

  get shortNames(): string[] {
    return this.shortened();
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

export function formerName(kernel: KernelComparison | undefined): Phrase {
  const { name = '', before } = kernel ?? {};
  const former = before && before.name !== name && shorten(before.name).brief;
  return former && former !== shorten(name).brief ? [' (was ', code(former), ')'] : [];
}

export type Usage = Pick<KernelSummary, 'calls' | 'totalNs' | 'perCallNs'>;

/** Warm-up included. */
export const meanNs = (usage?: Usage) => (usage?.totalNs && usage.calls ? usage.totalNs / usage.calls : undefined);

/** After warm-up, for all but host calls, which have none. */
const timePerCall = (usage?: Usage) => usage?.perCallNs ?? meanNs(usage);

export interface Times {
  before?: number;
  after?: number;
  change?: number;
}

/** A kernel's time per call wherever a report gives it: as it was judged, if it was. */
export function timesOf(kernel: { time?: Times; before?: Usage; after?: Usage }): Times {
  const [before, after] = [timePerCall(kernel.before), timePerCall(kernel.after)];
  return kernel.time ?? { before, after, change: before && after ? after / before - 1 : undefined };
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
    const { name, after } = kernel;
    if (!after) return [];
    const times = timesOf(kernel);
    const cells = [
      index.label(name),
      formatValue(after.calls, 'count'),
      formatPair(times.before, times.after, 'ns'),
      after.share === undefined ? '' : formatFraction(after.share),
      roofLabel(kernel),
      nearestRoof(kernel),
      formatValue(after.metrics.gflopsPerS || undefined, 'GFLOP/s'),
      formatValue(after.metrics.hbmGBPerS, 'GB/s'),
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf(columns, rows);
}
