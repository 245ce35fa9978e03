// How near one kernel comes to each ceiling. Unlike a roofline, this needs no FLOPs.
import { MEMORY_LEVELS, type Unit } from '../../../metrics/catalog.ts';
import { formatPair } from '../../numbers.ts';
import { BORROWED_MARK, roofNotes } from '../../wording/roof.ts';
import { type PageKernel, SIDES, type Side } from '../data.ts';
import { useScope } from '../scope.ts';

interface Gauge {
  /** As `limiter` names it. */
  roof: string;
  label: string;
  metric: string;
  unit: Unit;
  ceiling: (side: Side) => number | undefined;
}

export function CeilingBars({ kernel }: { kernel: PageKernel }) {
  const { section, read } = useScope();
  const gauges: Gauge[] = [
    ...Object.entries(MEMORY_LEVELS).map(([roof, label]) => ({
      roof,
      label,
      metric: `${roof}GBPerS`,
      unit: 'GB/s' as const,
      ceiling: (side: Side) => kernel[side] && section.devices[side]?.ceilings?.bandwidth[roof],
    })),
    {
      roof: 'compute',
      label: 'Compute',
      metric: 'gflopsPerS',
      unit: 'GFLOP/s',
      ceiling: (side) => kernel[side]?.computeRoof,
    },
  ];
  const rows = gauges.flatMap(({ roof, label, metric, unit, ceiling }) => {
    const [before, after] = SIDES.map((side) => {
      // The nearest roof's figure is the one that every table gives. It also counts work that is not FLOPs.
      if (kernel[side]?.limiter === roof) return read(kernel.place, side, 'percentOfRoof');
      const [reached, most] = [read(kernel.place, side, metric), ceiling(side)];
      return reached !== undefined && most ? (100 * reached) / most : undefined;
    });
    if (after === undefined || !(before || after)) return [];
    const figure = formatPair(before, after, 'percent') + (kernel.fromBaseline?.includes(metric) ? BORROWED_MARK : '');
    const [old, now] = SIDES.map((side) => formatPair(undefined, ceiling(side), unit));
    const most = before === undefined || old === now ? now : formatPair(ceiling('before'), ceiling('after'), unit);
    return [{ label, before, after, figure, most, isNearest: kernel.after?.limiter === roof }];
  });
  if (rows.length === 0) return null;
  const width = (percent: number) => `width:${Math.min(percent, 100).toFixed(1)}%`;
  return (
    <>
      <h3>Against the ceilings</h3>
      <div class="gauges">
        {rows.map(({ label, before, after, figure, most, isNearest }) => (
          <div class={isNearest ? 'gauge nearest' : 'gauge'}>
            <span>{label}</span>
            <span class="track">
              {before !== undefined && <i class="before" style={width(before)} />}
              <i style={width(after)} />
            </span>
            <span class="number">
              {figure} {most && <small>of {most}</small>}
            </span>
          </div>
        ))}
      </div>
      <p class="note">
        {[
          'In bold is the nearest roof. The compute ceiling follows the mix of instructions',
          ...roofNotes(rows.map(({ figure }) => figure)),
        ].join('. ')}
        .
      </p>
    </>
  );
}
