// What a roofline can count, and where that puts each kernel and ceiling.
import { maxBy, sumBy } from '../../../collections.ts';
import type { MemoryLevel, MetricName } from '../../../metrics/catalog.ts';
import { meanNs } from '../../wording/kernels.ts';
import { hasMoved, type PageKernel, type Side } from '../data.ts';
import type { ReadFigure } from '../figures.ts';

export interface Work {
  /** `bytes` plots bandwidth against traffic, for kernels whose operations are unknown or beside the point. */
  metric: MetricName | 'bytes';
  label: string;
  /** What one unit of it is called. */
  unit: 'FLOP' | 'OP' | 'B';
  /** The instruction class whose ceiling bounds it. Sums of several kinds have none. */
  ceiling?: string;
}

const valu = (precision: 'F16' | 'F32' | 'F64'): Work => ({
  metric: `valuFlops${precision}`,
  label: `VALU ${precision}`,
  unit: 'FLOP',
  ceiling: `FMA_${precision}`,
});
const mfma = (type: 'F6F4' | 'F8' | 'F16' | 'BF16' | 'F32' | 'F64'): Work => ({
  metric: `mfmaFlops${type}`,
  label: `MFMA ${type === 'F6F4' ? 'F6 and F4' : type}`,
  unit: 'FLOP',
  ceiling: `MFMA_MOPS_${type}`,
});

const PRECISIONS: Work[] = [
  ...(['F16', 'F32', 'F64'] as const).map(valu),
  ...(['F6F4', 'F8', 'F16', 'BF16', 'F32', 'F64'] as const).map(mfma),
  { metric: 'mfmaOpsI8', label: 'MFMA I8', unit: 'OP', ceiling: 'MFMA_MOPS_I8' },
  { metric: 'intOps', label: 'VALU integer', unit: 'OP', ceiling: 'INT32' },
];

/** In order of preference. */
const OVERALL: Work[] = [
  { metric: 'flops', label: 'All FLOPs', unit: 'FLOP' },
  { metric: 'allOps', label: 'All operations', unit: 'OP' },
  { metric: 'bytes', label: 'Bandwidth only', unit: 'B' },
];

export const WORKS = [...OVERALL, ...PRECISIONS];

export interface View {
  level: MemoryLevel;
  work: Work;
}

export interface Position {
  /** Work per byte, or bytes per call. */
  x: number;
  /** Work per ns. */
  y: number;
}

export function positionOf(
  kernel: PageKernel,
  side: Side,
  { level, work }: View,
  read: ReadFigure,
): Position | undefined {
  const bytes = read(kernel.place, side, `${level}Bytes`);
  const done = work.metric === 'bytes' ? bytes : read(kernel.place, side, work.metric);
  // The time that the kernel's rates rest on, so that it lies where its tables say.
  const rate = read(kernel.place, side, `${level}GBPerS`);
  const ns = bytes && rate ? bytes / rate : meanNs(kernel[side]);
  if (!(bytes && done && ns && bytes > 0 && done > 0 && ns > 0)) return undefined;
  return { x: work.metric === 'bytes' ? bytes : done / bytes, y: done / ns };
}

/** FLOPs, unless that leaves out a kernel that moved or much of the time. */
export function bestWork(kernels: PageKernel[], level: MemoryLevel, read: ReadFigure): Work | undefined {
  const weight = (kernel: PageKernel) => (hasMoved(kernel) ? 1 : 0) + (kernel.after?.share ?? 0) + 1e-6;
  const coverage = OVERALL.map((work) =>
    sumBy(kernels, (kernel) => (positionOf(kernel, 'after', { level, work }, read) ? weight(kernel) : 0)),
  );
  const best = Math.max(...coverage);
  return OVERALL.find((_, place) => best > 0 && (coverage[place] ?? 0) >= best - Math.min(0.5, best / 2));
}

/** The precisions whose ceilings bound these kernels: for a sum, each that does most of some kernel's work. */
export function boundingPrecisions(kernels: PageKernel[], work: Work, read: ReadFigure): Work[] {
  if (work.ceiling) return [work];
  if (work.metric === 'bytes') return [];
  const counted = PRECISIONS.filter(({ unit }) => unit === 'FLOP' || work.unit === 'OP');
  const used = new Set<Work | undefined>();
  for (const { place } of kernels) {
    for (const side of ['before', 'after'] as const) {
      used.add(maxBy(counted, ({ metric }) => read(place, side, metric) || Number.NEGATIVE_INFINITY));
    }
  }
  const bounding = counted.filter((precision) => used.has(precision));
  return bounding.length > 0 ? bounding : [valu('F32')];
}
