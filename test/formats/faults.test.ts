// Made-up inputs, each with a trait of a file that someone published.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { show } from '../support/show.ts';

const fault = (path: string) => fileURLToPath(new URL(`faults/${path}`, import.meta.url));

async function compared(baseline: string, candidate: string) {
  const { code, stdout } = await cli(['compare', '--baseline', fault(baseline), '--candidate', fault(candidate)]);
  return { code, stdout };
}

test('results that are newer than the pmc_perf.csv beside them are what is judged', async () => {
  expect((await show(fault('stale-pmc-perf/after'))).kernels).toMatchObject([{ calls: 10, totalNs: 2e6 }]);
  expect(await compared('stale-pmc-perf/before', 'stale-pmc-perf/after')).toEqual({
    code: 1,
    stdout: expect.stringContaining('+100%'),
  });
});

test('a pmc_perf.csv with more counters stands if the results agree with it, and is refused if not', async () => {
  const withFewer = (side: string) => {
    const read = (name: string) => readFileSync(fault(`stale-pmc-perf/${side}/${name}`), 'utf8');
    const results = read('results_pmc_perf_0.csv').replace(/.*SQ_WAVES.*\n/g, '');
    return scratch({ 'pmc_perf.csv': read('pmc_perf.csv'), 'results_pmc_perf_0.csv': results });
  };
  expect((await show(withFewer('before'))).kernels).toMatchObject([{ totalNs: 1e6, counters: { SQ_WAVES: 10_240 } }]);
  const stale = withFewer('after');
  await expect(show(stale)).rejects.toThrow(/disagree.*Remove pmc_perf\.csv/);
  rmSync(join(stale, 'pmc_perf.csv'));
  expect((await show(stale)).kernels).toMatchObject([{ totalNs: 2e6 }]);
});

test.each(['', '/pmc_perf.csv'])("times come from Omniperf's timing run, not by position: workload%s", async (file) => {
  expect((await show(fault(`times-by-position/workload${file}`))).kernels).toMatchObject([
    { name: 'gemm', calls: 10, totalNs: 50e6, counters: { SQ_WAVES: 10_240 } },
    { name: 'fill', calls: 10, totalNs: 500_000 },
    { name: 'warm', calls: 3 },
  ]);
});

test('half precision at 90% of the issue rate is under its roof', async () => {
  const { kernels } = await show(fault('fp16-ceiling/workload'));
  expect(kernels.map(({ metrics }) => Math.round(metrics.percentOfRoof ?? 0))).toEqual([77, 77]);
});

test("rocprof-compute's numbered folders are ranks", async () => {
  expect((await show(fault('rank-folders/after'))).slowestRank).toBe(2);
  expect(await compared('rank-folders/before', 'rank-folders/after')).toEqual({
    code: 1,
    stdout: expect.stringContaining('+25'),
  });
});

test("rocprof's sysinfo.txt tells two GPUs apart", async () => {
  expect(await compared('v1-other-gpu/old', 'v1-other-gpu/new/results.csv')).toEqual({
    code: 3,
    stdout: expect.stringContaining('gfx1035'),
  });
});

for (const path of [
  'rocprofv2/plugin-v1',
  'rocprofv2/with-hip-trace',
  'rocprofv2/with-hip-trace/hcc_ops_trace_a.csv',
  'other-formats/torch.pt.trace.json',
  'other-formats/trace.rpd',
  'other-formats/v1-hip-trace',
  'other-formats/v1-hip-trace/results.db',
  'other-formats/v1-hip-trace/results.stats.csv',
  'other-formats/v3-stats',
]) {
  test.skipIf(!hasSqlite && /rpd|db|v1-hip-trace$/.test(path))(`${path} has blur, 10 calls, 1 ms`, async () => {
    expect(await show(fault(path))).toMatchObject({
      kernels: [{ name: expect.stringMatching(/^blur/), calls: 10, totalNs: 1e6 }],
      warnings: [],
    });
  });
}

test('a Perfetto trace is named, with a command that writes something readable', async () => {
  const folder = scratch({ '7_results.pftrace': Buffer.from('0a1d50015a00e2030068', 'hex') });
  for (const path of [folder, join(folder, '7_results.pftrace')]) {
    await expect(show(path)).rejects.toThrow(/a Perfetto trace.*rocprofv3 --kernel-trace --output-format csv/);
  }
});

test('--baseline takes the paths that a shell glob gives', async () => {
  const [before, after] = [fault('stale-pmc-perf/before'), fault('stale-pmc-perf/after')];
  const options = ['--candidate', after, '--format', 'json'];
  const globbed = await cli(['compare', '--baseline', before, before, before, ...options]);
  expect(globbed).toEqual(await cli(['compare', ...[1, 2, 3].flatMap(() => ['--baseline', before]), ...options]));
  expect(JSON.parse(globbed.stdout).baseline.runs).toBe(3);
});
