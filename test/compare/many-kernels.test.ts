import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.ts';
import { summarize } from '../../src/metrics/summarize.ts';
import { mergeProfiles } from '../../src/profile/merge.ts';
import { renderSummary } from '../../src/report/render.ts';
import { runOf } from '../support/profiles.ts';

const SETTINGS = { threshold: 0.03, judge: 'time', suite: 'auto', maxRuns: 1 } as const;

function profileOf(count: number, lastWork = 1000) {
  const kernels = Array.from({ length: count }, (_, at) => ({ name: `k${at}`, ns: 1e6 - at }));
  const counted = kernels.map((each, at) => ({
    ...each,
    counters: { SQ_INSTS_VALU: at === count - 1 ? lastWork : 1000 },
  }));
  return mergeProfiles(runOf(kernels), { ...runOf(counted), runs: [] });
}

test('past the 10,000 longest kernels, all are judged, and only those with a finding list their counters', () => {
  const { kernels, findings, notes } = compare([profileOf(10_002)], profileOf(10_002, 2000), SETTINGS);
  expect(findings).toMatchObject([{ kernel: 'k10001', metric: 'SQ_INSTS_VALU' }]);
  expect(kernels.slice(9999).map(({ after, time }) => [after?.counters, time?.change])).toEqual([
    [{ SQ_INSTS_VALU: 1000 }, 0],
    [{}, 0],
    [{ SQ_INSTS_VALU: 2000 }, 0],
  ]);
  expect(notes).toContainEqual(expect.stringContaining('counters are listed only'));
});

test('a report that no string can hold is refused', async () => {
  const summary = { ...summarize(profileOf(1)), warnings: Array(3).fill('x'.repeat(2e8)) };
  await expect(renderSummary(summary, 'json')).rejects.toThrow('past the limit of 512 MiB');
});
