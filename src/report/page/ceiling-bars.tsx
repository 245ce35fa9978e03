// How near one kernel comes to each ceiling. Unlike a roofline, this needs no FLOPs.
import { MEMORY_LEVELS, type Unit } from '../../metrics/catalog.ts';
import { formatPair, formatValue } from '../numbers.ts';
import { BORROWED_MARK } from '../wording/kernels.ts';
import type { PageKernel, Side } from './data.ts';
import { useScope } from './scope.ts';

interface Gauge {
  label: string;
  metric: string;
  unit: Unit;
  ceiling: (side: Side) => number | undefined;
}

export function CeilingBars({ kernel }: { kernel: PageKernel }) {
  const { section, read } = useScope();
  const gauges: Gauge[] = [
    ...Object.entries(MEMORY_LEVELS).map(([level, label]) => ({
      label,
      metric: `${level}GBPerS`,
      unit: 'GB/s' as const,
      ceiling: () => section.device?.ceilings?.bandwidth[level],
    })),
    { label: 'Compute', metric: 'gflopsPerS', unit: 'GFLOP/s', ceiling: (side) => kernel[side]?.computeRoof },
  ];
  const rows = gauges.flatMap(({ label, metric, unit, ceiling }) => {
    const [before, after] = (['before', 'after'] as const).map((side) => {
      const [reached, most] = [read(kernel.place, side, metric), ceiling(side)];
      return reached !== undefined && most ? (100 * reached) / most : undefined;
    });
    if (after === undefined || !(before || after)) return [];
    const mark = kernel.fromBaseline?.includes(metric) ? BORROWED_MARK : '';
    return [
      <div class="gauge">
        <span>{label}</span>
        <span class="track">
          {before !== undefined && <i class="before" style={`width:${Math.min(before, 100).toFixed(1)}%`} />}
          <i style={`width:${Math.min(after, 100).toFixed(1)}%`} />
        </span>
        <span class="number">
          {formatPair(before, after, 'percent') + mark} <small>of {formatValue(ceiling('after'), unit)}</small>
        </span>
      </div>,
    ];
  });
  if (rows.length === 0) return null;
  return (
    <>
      <h3>Against the ceilings</h3>
      <div class="gauges">{rows}</div>
    </>
  );
}
