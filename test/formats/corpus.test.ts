import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/errors.ts';
import { cli } from '../support/cli.ts';
import { corpus, hasCorpus, hasSqlite } from '../support/shared.ts';
import { show } from '../support/show.ts';

interface Expected {
  files: string[];
  dispatches: number;
  kernels: number;
  top: { name: string; calls: number; totalNs: number | null }[];
  counters?: { kernel: string; totals: Record<string, number> };
}

const cases: Record<string, { runs: Expected[] }> = hasCorpus
  ? JSON.parse(readFileSync(corpus('expected.json'), 'utf8'))
  : {};
const runs = Object.entries(cases).flatMap(([name, each]) =>
  each.runs.map((run) => ({ ...run, path: `${name}/${run.files[0]}` })),
);
const canRead = (path: string) => hasSqlite || !/^rocpd|\.db$/.test(path);
const ours = (name: string) =>
  name === 'KernelExecution' ? 'matmul_kernel' : name.replace(/(\.kd| \(\.kd\)| \[clone \.kd\])$/, '');

describe.skipIf(!hasCorpus)('recordings from AMD GPUs', () => {
  for (const { path, dispatches, kernels, top, counters } of runs) {
    test.skipIf(!canRead(path))(path, async () => {
      const summary = await show(corpus(path));
      const named = (name: string) => summary.kernels.find((kernel) => kernel.name === ours(name));
      expect(summary.kernels.reduce((sum, { calls }) => sum + calls, 0)).toBe(dispatches);
      expect(summary.kernels).toHaveLength(kernels);
      for (const { name, calls, totalNs } of top) {
        expect(named(name)?.calls).toBe(calls);
        expect(named(name)?.totalNs).toEqual(totalNs === null ? undefined : expect.closeTo(totalNs, 2));
      }
      for (const [counter, total] of Object.entries(counters?.totals ?? {})) {
        expect(named(counters?.kernel ?? '')?.counters[counter]).toBeCloseTo(total, 3);
      }
      expect(summary.warnings).toEqual([]);
    });
  }

  const folders = hasCorpus ? readdirSync(corpus(), { withFileTypes: true }).filter((each) => each.isDirectory()) : [];
  for (const { name } of folders) {
    test.skipIf(!canRead(name))(`the folder ${name} opens, or is refused with paths that do`, async () => {
      const outcome = await show(corpus(name)).catch((error: unknown) => error);
      if (!(outcome instanceof Error)) return expect(outcome).toHaveProperty('kernels');
      expect(outcome).toBeInstanceOf(UserError);
      const listed = outcome.message.split('\n').filter((line) => line.startsWith('  '));
      expect(listed.length).toBeGreaterThan(0);
      if (!outcome.message.includes('unrelated runs')) return expect(outcome.message).toContain('It holds:');
      for (const path of listed) expect((await show(path.trim())).kernels.length).toBeGreaterThan(0);
    });
  }

  test('three unrelated runs in one folder are not taken for passes', async () => {
    await expect(show(corpus('v3-mixed-folder-gfx950'))).rejects.toThrow(/bank_test.*\n.*lds_conflict.*\n.*phase_test/);
  });

  test('two passes in one folder join, and a kernel that was rebuilt between them is named', async () => {
    const { kernels, serialised, warnings } = await show(corpus('v3-two-pass-gfx950'));
    expect(kernels[0]).toMatchObject({
      calls: 40,
      counters: { TCP_TOTAL_CACHE_ACCESSES_sum: 230854492160, SQ_INSTS_LDS: 64424509440 },
    });
    expect(serialised).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('attend_ker had another launch shape or other registers')]);
  });

  test('a trace gives the calls, and thinner passes the counters', async () => {
    const { kernels, serialised } = await show(corpus('v3-rdna-prefill'));
    expect(kernels.reduce((sum, { calls }) => sum + calls, 0)).toBe(1128);
    expect(kernels[0]?.counterDispatches?.FETCH_SIZE).toBe(2);
    expect(serialised).toBeUndefined();
  });

  test("kernel totals equal rocprofv3's own statistics", async () => {
    const folder = corpus('v3-trace-stats-gfx950');
    const stats = parse(readFileSync(`${folder}/smci350-zts-gtu-b20-05/3785403_kernel_stats.csv`), {
      columns: true,
    }) as Record<string, string>[];
    const { kernels } = await show(folder);
    expect(kernels.map(({ name, calls, totalNs }) => [name, calls, totalNs]).sort()).toEqual(
      stats.map((row) => [row.Name, Number(row.Calls), Number(row.TotalDurationNs)]).sort(),
    );
  });

  test("operator attribution equals rocprof-compute's", async () => {
    const rows = parse(readFileSync(corpus('torch-trace-mi300x/ml_api_trace/consolidated.csv')), {
      columns: true,
    }) as Record<string, string>[];
    const expected = new Map<string, { calls: number; totalNs: number }>();
    for (const row of rows.filter(({ Counter_Name }) => Counter_Name === 'GRBM_GUI_ACTIVE')) {
      const key = `${row.Operator_Name} ${row.Kernel_Name}`;
      const { calls = 0, totalNs = 0 } = expected.get(key) ?? {};
      expected.set(key, {
        calls: calls + 1,
        totalNs: totalNs + Number(BigInt(row.End_Timestamp_kernel) - BigInt(row.Start_Timestamp_kernel)),
      });
    }
    const { kernels } = await show(corpus('torch-trace-mi300x'));
    const found = kernels.flatMap(({ name: kernel, operators = [] }) =>
      operators.map(({ name, calls, totalNs }) => [`${name} ${kernel}`, { calls, totalNs }] as const),
    );
    expect(new Map(found)).toEqual(expected);
  });

  test('multiplexed counters are scaled from the dispatches that they cover', async () => {
    const [kernel] = (await show(corpus('compute-multiplexed-mi350'))).kernels;
    expect(kernel?.calls).toBe(20);
    expect(kernel?.counterDispatches?.TCP_TOTAL_CACHE_ACCESSES_sum).toBeLessThan(5);
    expect(kernel?.metrics.l1Bytes).toBe(20 * 2 * 16_777_216);
  });

  test('a trace of HSA calls among banner lines can be shown, and never stored', async () => {
    const path = corpus('roctracer-hsa-text/copy_hsa_trace.txt');
    const { apiCalls = [] } = await show(path);
    expect(apiCalls.reduce((sum, { calls }) => sum + calls, 0)).toBe(61);
    expect(apiCalls.find(({ name }) => name === 'hsa_amd_memory_pool_get_info')?.calls).toBe(22);
    expect(await cli(['import', path, '--output', '/dev/null'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no kernel'),
    });
  });

  test.each([
    ['v3-trace-mi325x', 'MI325X'],
    ['v3-unknown-product-gfx950', 'MI355X'],
    ['v3-json-mi350x', 'MI350X'],
    ['compute-swizzle-mi325x/swizzle', 'MI325X'],
    ['vcopy-mi100/path', 'MI100'],
    ['vcopy-mi300a/path', 'MI300A'],
    ['vcopy-mi300x/path', 'MI300X'],
  ])('%s is recognised as %s', async (path, name) => {
    expect((await show(corpus(path))).device?.name).toBe(name);
  });
});
