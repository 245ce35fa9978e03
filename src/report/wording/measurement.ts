// How each side was measured.
import type { Comparison } from '../../compare/comparison.ts';
import type { Result } from '../../compare/result.ts';
import type { Overview } from '../../metrics/summary.ts';
import { formatFraction, formatValue } from '../numbers.ts';
import { type Table, tableOf } from '../phrase.ts';
import { deviceLabel } from './context.ts';

type Fact = (side: Overview & { profiles?: number }) => string | number | undefined;

const FACTS: Record<string, Fact> = {
  Commit: ({ commit }) => commit,
  GPU: deviceLabel,
  Target: ({ environment }) => environment.target,
  'Compute units': ({ environment }) => environment.computeUnits,
  ROCm: ({ environment }) => environment.rocm,
  Profiler: ({ environment }) => environment.profiler,
  'Profiles in the history': ({ profiles }) => profiles,
  'Timing runs': ({ runs, serialised }) => (serialised ? `${runs}, from counter passes` : runs),
  'Counter passes': ({ passes }) => passes,
  'GPU time in a run, with warm-up': ({ gpuTimeNs }) => formatValue(gpuTimeNs, 'ns'),
  'Wall time of a run': ({ wallNs }) => formatValue(wallNs, 'ns'),
};

export function measurementTable(measured?: Overview, baseline?: Comparison['baseline'], result?: Result): Table {
  const threshold = result?.comparison?.threshold;
  const rows = [
    ...Object.entries(FACTS).map(([label, fact]) => [label, baseline && fact(baseline), measured && fact(measured)]),
    ['Executions of the workload', '', result?.executions],
    ['Threshold', '', threshold === undefined ? '' : formatFraction(threshold)],
  ].map((row) => row.map((cell) => [String(cell ?? '')]));
  const columns = ['', 'Baseline', baseline ? 'Candidate' : 'Measured'].map((title) => ({ title }));
  return tableOf(
    columns,
    rows.filter(([, ...sides]) => sides.some(([text]) => text !== '')),
  );
}
