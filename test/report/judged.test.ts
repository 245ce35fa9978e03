// Reports on comparisons that were really judged, and not built by hand.
import { expect, test } from 'vitest';
import type { Profile } from '../../src/profile/profile.ts';
import { resultsText } from '../../src/report/text.ts';
import { job, type Step, verdictOn } from '../support/workloads.ts';

const report = (before: Profile, after: Profile) =>
  resultsText([{ workload: 'bench', warnings: [], comparison: verdictOn(before, after) }]);
const beside = (step: Step) => job([{ name: 'stencil', ns: 300_000, grid: 4096 }, step]);

test('a lap says that it leaves collectives out', () => {
  const [before, after] = [50_000, 500_000].map((ns) => beside({ name: 'ncclDevKernel_Generic', ns }));
  expect(report(before as Profile, after as Profile)).toMatch(/time per lap .* without collectives/);
});

test('a faster kernel that was paired with another name says so', () => {
  const [before, after] = [beside({ name: 'gemm', ns: 900_000 }), beside({ name: 'matmul', ns: 700_000 })];
  expect(report(before, after)).toContain('Faster: matmul (was gemm) ');
});
