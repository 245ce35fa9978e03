// Trends for a terminal and for scripts.
import { oneLine, terminalSafe } from '../escape.ts';
import { formatChange, formatValue } from '../numbers.ts';
import { plainText } from '../phrase.ts';
import { table } from '../table.ts';
import { shortCommit } from '../wording/context.ts';
import { changeOf, UNTIMED } from './data.ts';
import { quantityTitles, unitOf, workloadTitles } from './titles.ts';
import type { Quantity, Trends, WorkloadTrend } from './trends.ts';

const HEADINGS = { lap: 'Time per lap', kernel: 'Time per call', figure: 'Value' };

function quantityTable({ commits }: Trends, { jobs }: WorkloadTrend, quantity: Quantity): string {
  let previous: number | undefined;
  const rows = quantity.points.map(({ job, value, step, outlier }) => {
    const change = previous === undefined ? undefined : changeOf(previous, value);
    if (!outlier) previous = value;
    const { commit = 0, accepted, rocm } = jobs[job] ?? {};
    const earlier = jobs[job - 1]?.rocm;
    const notes = [
      step && '← step',
      outlier && 'disturbed, left out',
      accepted && 'accepted',
      rocm && earlier && rocm !== earlier && `ROCm ${earlier} → ${rocm}`,
    ];
    return [
      shortCommit(commits[commit]?.id ?? ''),
      formatValue(value, unitOf(quantity)),
      change === undefined ? '' : formatChange(change),
      notes.filter(Boolean).join(', '),
    ];
  });
  return table([['Commit', HEADINGS[quantity.kind], 'Change'], ...rows], [1, 2]);
}

/** Each quantity of each workload, oldest first, with the commits where it stepped. */
export function trendText(trends: Trends): string {
  const headings = workloadTitles(trends.workloads).map((title) => oneLine(plainText(title)));
  const blocks = trends.workloads.flatMap((workload, place) => {
    const titles = quantityTitles(workload.quantities).map((title) => oneLine(plainText(title)));
    const tables = workload.quantities.map((each, at) => `${titles[at]}\n${quantityTable(trends, workload, each)}`);
    return [headings[place], ...(tables.length > 0 ? tables : [UNTIMED])];
  });
  return `${terminalSafe(blocks.join('\n\n'))}\n`;
}

export function trendJson({ commits, workloads }: Trends) {
  const series = workloads.map(({ workload, variant, environment, product, jobs, quantities }) => {
    const listed = (wanted: Quantity['kind'], nameKey: string, valueKey: string) =>
      quantities
        .filter(({ kind }) => kind === wanted)
        .map(({ name, points }) => ({
          [nameKey]: name,
          points: points.map(({ job, value, ...fit }) => {
            const { commit = 0, ...circumstances } = jobs[job] ?? {};
            return { commit: commits[commit]?.id, [valueKey]: value, ...fit, ...circumstances };
          }),
        }));
    return {
      workload,
      variant,
      environment,
      product,
      loops: listed('lap', 'kernel', 'ns'),
      figures: listed('figure', 'name', 'value'),
      kernels: listed('kernel', 'kernel', 'ns'),
    };
  });
  return { series };
}
