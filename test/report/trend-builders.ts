// Made-up trends for the trend page.
import type { Quantity, TrendJob, TrendPoint, Trends, WorkloadTrend } from '../../src/report/trend/trends.ts';
import { seeded } from '../support/noise.ts';

export const commitId = (place: number) => (0x1000000 + place).toString(16).padEnd(40, 'c');

/** One workload with one quantity, measured at each of these commits, and with `text` for every name. */
export function trendsOf(text: string, ids: string[], points: Omit<TrendPoint, 'job' | 'level' | 'band'>[]): Trends {
  const placed = points.map(
    (point, job): TrendPoint => ({ job, level: point.value, band: [point.value, point.value], ...point }),
  );
  const workload: WorkloadTrend = {
    workload: text,
    gpu: text,
    environment: text,
    jobs: ids.map((_, commit) => ({ commit, rocm: text })),
    head: ids.length - 1,
    quantities: [{ kind: 'kernel', name: text, better: 'lower', points: placed }],
  };
  return { commits: ids.map((id) => ({ id, subject: text })), workloads: [workload], warnings: [text] };
}

/**
 * Every workload has a loop, ten kernels and a figure. In tenths of the way: commits go unmeasured from 2 to 3 and the
 * lap is 20% slower after them, a job at 4 is disturbed, a slower first kernel is accepted at 5, ROCm changes at 7 and
 * speeds that kernel up, and the card changes at 8.
 */
export function madeUpTrends(commitCount: number, workloadCount = 1): Trends {
  const { factor } = seeded(1);
  const tenth = (count: number) => Math.round((count * commitCount) / 10);
  const commits = Array.from({ length: commitCount }, (_, place) => ({
    id: commitId(place),
    time: Date.UTC(2026, 0, 1) / 1000 + 6 * 3600 * place,
    subject: `Tune the solver, part ${place}`,
  }));
  const jobs = [...commits.keys()]
    .filter((commit) => commit < tenth(2) || commit >= tenth(3))
    .map(
      (commit): TrendJob => ({
        commit,
        rocm: commit < tenth(7) ? '7.0' : '7.1',
        card: commit < tenth(8) ? '0000:05:00' : '0000:25:00',
        accepted: commit === tenth(5),
      }),
    );
  const quantity = (kind: Quantity['kind'], name: string, first: number, steps: number[][] = []): Quantity => {
    let level = first;
    const points = jobs.map(({ commit }, job) => {
      const [, ratio] = steps.find(([at]) => tenth(at) === commit) ?? [];
      level *= ratio ?? 1;
      const outlier = commit === tenth(4);
      const band: [number, number] = [0.98 * level, 1.02 * level];
      return { job, value: level * factor(0.008) * (outlier ? 3 : 1), level, band, step: Boolean(ratio), outlier };
    });
    return { kind, name, better: kind === 'figure' ? 'higher' : 'lower', points };
  };
  const workloads = Array.from({ length: workloadCount }, (_, place) => ({
    workload: `solver-${place}`,
    environment: 'mi300x',
    gpu: 'Simulated MI300X',
    jobs,
    head: commitCount - 1,
    quantities: [
      quantity('lap', 'step', 2e6, [[3, 1.2]]),
      quantity('figure', 'tokens per second', 5000, [[3, 0.8]]),
      quantity('kernel', 'void solver::transpose<float>(float*)', 1e5, [
        [5, 1.5],
        [7, 0.9],
      ]),
      ...Array.from({ length: 9 }, (_, kernel) => quantity('kernel', `stage_${kernel}`, 9e4 - 9e3 * kernel)),
    ],
  }));
  return { repositoryUrl: 'https://git.invalid/team/solver', commits, workloads, warnings: [] };
}
