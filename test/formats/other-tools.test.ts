// What the PyTorch profiler, rocmProfileData and --stats write.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readRun } from '../../src/formats/read.ts';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { READ, show } from '../support/show.ts';
import { AGENTS_CSV, pytorchTrace, text, writeRpd } from '../support/writers.ts';
import { DISPATCHES, GEMM, TRACE, totals } from './sample.ts';

const RANGED = DISPATCHES.map((each) => ({ ...each, range: each.name === GEMM ? 'aten::mm' : undefined }));
const KERNELS = totals().map((kernel) => ({
  ...kernel,
  shapes: [{ grid: kernel.name === GEMM ? 4096 : 1024, workgroup: 256 }],
}));
const COPIES = expect.objectContaining({ name: 'MEMORY_COPY_HOST_TO_DEVICE', calls: 100, bytes: 409_600 });

describe('a PyTorch trace', () => {
  const trace = text(pytorchTrace(() => RANGED));

  test.each([
    ['as written', trace],
    ['gzipped', gzipSync(trace)],
    ['indented', JSON.stringify(JSON.parse(trace), null, 2)],
  ])('%s has its kernels, operators, copies, GPU and laps', async (_, content) => {
    const folder = scratch({ 'trace.json': content });
    expect(await show(folder)).toMatchObject({
      device: { name: 'MI300X' },
      environment: { rocm: '6.4', profiler: 'PyTorch' },
      kernels: KERNELS,
      operators: [{ name: 'ProfilerStep/aten::mm', calls: 100 }],
      apiCalls: expect.arrayContaining([COPIES]),
      warnings: [],
    });
    expect((await readRun(folder, READ)).runs[0].loops).not.toHaveLength(0);
  });

  test('joins the traces of other ranks, and not another of its own', async () => {
    const ofRank = (rank: number, dispatches = RANGED) => text(pytorchTrace(() => dispatches, rank));
    const { ranks } = await show(
      scratch({ 'ada.pt.trace.json': ofRank(1, RANGED.slice(3)), 'grace.pt.trace.json': ofRank(0) }),
    );
    expect(ranks).toMatchObject([{ calls: 300 }, { calls: 297 }]);
    const twice = scratch({ 'before.json': ofRank(0), 'after.json': ofRank(0, RANGED.slice(3)) });
    await expect(show(twice)).rejects.toThrow(/unrelated runs/);
  });

  test("gives way to rocprofv3's output beside it", async () => {
    const { environment } = await show(scratch({ 'trace.json': trace, '7_kernel_trace.csv': TRACE }));
    expect(environment.profiler).toBe('rocprofv3');
  });
});

test.skipIf(!hasSqlite)('an .rpd has its kernels, ranges and copies', async () => {
  const path = join(scratch(), 'trace.rpd');
  writeRpd(path, () => RANGED);
  expect(await show(path)).toMatchObject({
    kernels: KERNELS,
    operators: [{ name: 'aten::mm', calls: 100 }],
    apiCalls: expect.arrayContaining([COPIES]),
  });
});

describe('statistics alone', () => {
  const stats = (...rows: string[]) => ['"Name","Calls","TotalDurationNs","AverageNs"', ...rows, ''].join('\n');
  const files = (ns: number) => ({
    '7_kernel_stats.csv': stats(`"${GEMM}",100,${100 * ns},${ns}.0`),
    '7_hip_api_stats.csv': stats('"hipMalloc",2,40,20.0'),
    '7_memory_copy_stats.csv': stats('"MEMORY_COPY_HOST_TO_DEVICE",3,30,10.0'),
    '7_marker_api_stats.csv': stats('"step",1,9000,9000.0'),
    '7_domain_stats.csv': stats('"KERNEL_DISPATCH",100,500100,5001.0'),
    '7_agent_info.csv': AGENTS_CSV,
  });

  test('give kernels, host calls and the GPU', async () => {
    expect(await show(scratch(files(5001)))).toMatchObject({
      device: { name: 'MI300X' },
      kernels: totals().slice(0, 1),
      apiCalls: [
        { name: 'hipMalloc', calls: 2 },
        { name: 'MEMORY_COPY_HOST_TO_DEVICE', calls: 3 },
      ],
    });
  });

  test('in two folders are not added up as hosts', async () => {
    const folder = scratch({
      'stock/7_kernel_stats.csv': stats('k,1,9,9'),
      'tuned/8_kernel_stats.csv': stats('k,1,5,5'),
    });
    await expect(show(folder)).rejects.toThrow(/unrelated runs/);
  });

  test('are judged against statistics, and never against a trace, which has no warm-up in it', async () => {
    const verdict = async (baseline: string) =>
      (await cli(['compare', '--baseline', baseline, '--candidate', scratch(files(100_000))])).code;
    expect(await verdict(scratch(files(50_000)))).toBe(1);
    expect(await verdict(scratch({ '7_kernel_trace.csv': TRACE }))).toBe(3);
  });
});
