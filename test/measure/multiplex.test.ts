// The counter collector against the simulated GPU, in process: what multiplexing gives must be what passes give.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { checkRequest } from '../../examples/simulator/counting.ts';
import { parseCommandLine } from '../../examples/simulator/options.ts';
import { play } from '../../examples/simulator/trace.ts';
import { writeCsv } from '../../examples/simulator/write-csv.ts';
import type { GpuEvent, Kernel } from '../../examples/workload/gpu.ts';
import { sumBy } from '../../src/collections.ts';
import type { Outlook } from '../../src/compare/outlook.ts';
import type { Settings } from '../../src/config/settings.ts';
import { readRun } from '../../src/formats/read.ts';
import { counters } from '../../src/measure/collectors/counters.ts';
import type { Shape } from '../../src/measure/counters/multiplex/order.ts';
import { planRotation } from '../../src/measure/counters/multiplex/rotation.ts';
import type { Execution, Request } from '../../src/measure/execute.ts';
import { describeWorkload } from '../../src/measure/launchers/launcher.ts';
import { FatalWatch } from '../../src/measure/rocprofv3/fatal.ts';
import { iterationOptions } from '../../src/measure/rocprofv3/filters.ts';
import { Side } from '../../src/measure/side.ts';
import { Workspace } from '../../src/measure/workspace.ts';
import { summarize } from '../../src/metrics/summarize.ts';
import { scratch } from '../support/scratch.ts';

beforeEach(() => vi.spyOn(console, 'error').mockImplementation(() => {}).mockRestore);

const WORK = ['flops', 'hbmBytes', 'l2Bytes', 'l1Bytes', 'ldsBytes'] as const;

const kernel = (name: string, fields: Partial<Kernel> = {}): Kernel => ({
  name,
  grid: 1 << 22,
  workgroup: 256,
  vgprs: 32,
  loads: 8,
  stores: 2,
  fmas: 50,
  ldsAccesses: 4,
  ...fields,
});
const launches = (kernels: Kernel[]): GpuEvent[] => kernels.map((launch) => ({ launch }));
const loop = (steps: number, body: Kernel[] | ((step: number) => Kernel[])) =>
  launches(Array.from({ length: steps }, (_, step) => (Array.isArray(body) ? body : body(step))).flat());

interface Job {
  /** The events of each rank. */
  ranks: GpuEvent[][];
  /** Where the passes launch something else than the timing run did. */
  inPasses?: GpuEvent[][];
  settings?: Partial<Settings>;
  record?: boolean;
}

/** Runs the collector to its end, after one timing run. SDK 0.6.0 cannot multiplex. */
async function collect(sdk: string, { ranks, inPasses = ranks, record = true, ...job }: Job) {
  const workDir = scratch();
  const settings = { warmup: 1, timeout: 1000, isOneExecution: true, ...job.settings } as Settings;
  const log = { progress() {}, detail() {}, transcript() {} };
  const workspace = new Workspace({ settings, workDir, log, signal: new AbortController().signal });
  const passes: { options: string[]; counted: number }[] = [];

  function simulate(name: string, processes: GpuEvent[][], words: string[]): { raw: string; counted: number } {
    const { options } = parseCommandLine([...words, '--marker-trace']);
    const traces = processes.map((events, rank) => {
      const folder = join(workDir, name, `rank_${rank}`);
      mkdirSync(folder, { recursive: true });
      const trace = play({ events, pid: 1000 + rank, turn: 0, isLost: false }, options, checkRequest(options), name);
      writeCsv(join(folder, String(trace.pid)), trace, options.has('--kernel-trace'), {});
      return trace.dispatches.filter(({ counters }) => counters.length > 0);
    });
    return { raw: join(workDir, name), counted: traces.flat().length };
  }

  class Simulated extends Side {
    override listing = async () => undefined;
    override async execute({ options = [], read = (raw) => readRun(raw, settings) }: Request): Promise<Execution> {
      const { raw, counted } = simulate(`pass-${passes.length}`, inPasses, options);
      passes.push({ options, counted });
      const finished = { ending: 'exited', code: 0, signal: null, wallNs: 0, timeoutMs: 0, tail: '' } as const;
      return { finished, fatal: new FatalWatch(), raw, scratch: raw, profile: await read(raw) };
    }
  }
  const profiler = {
    path: '',
    sdk,
    format: 'csv' as const,
    options: new Set(['--input']),
    gpus: [],
    hosts: [],
    remote: false,
  };
  const side = new Simulated(
    { workspace, workload: describeWorkload([], [], workDir), profiler },
    { collectors: [counters], selection: { set: 'auto', names: [] }, canAfford: () => true },
    { prefix: '', isBase: false },
  );
  side.timedOutput = simulate('run', ranks, ['--kernel-trace']).raw;
  side.add(await readRun(side.timedOutput, settings));
  const situation = { record, hasBaseline: true, canAffordRun: true, outlook: { hasMoved: false } as Outlook };
  const next = () => side.collectors[0]?.next?.(situation);
  for (let step = next(); step; step = next()) await step.take();
  return { ...summarize(side.profile), passes };
}

/** Resolves to the multiplexed job, once every hot kernel's figures have proved equal to those of separate passes. */
async function expectEqualFigures(job: Job, tolerance = 0.005) {
  const [rotated, separate] = [await collect('1.3.2', job), await collect('0.6.0', job)];
  expect([rotated.warnings, separate.passes.length]).toEqual([[], 4]);
  const hot = separate.kernels.filter(({ share = 0 }) => share >= 0.01);
  expect(hot).not.toEqual([]);
  for (const { name, metrics } of hot) {
    const other = rotated.kernels.find((each) => each.name === name)?.metrics ?? {};
    expect(Object.keys(other), name).toEqual(Object.keys(metrics));
    for (const metric of WORK) {
      expect(Math.abs((other[metric] ?? 0) / (metrics[metric] ?? 0) - 1), `${metric} of ${name}`).toBeLessThan(
        tolerance,
      );
    }
  }
  return rotated;
}

const filterOf = ({ options }: { options: string[] }) => options[options.indexOf('--kernel-include-regex') + 1];
const sizeOf = (at: number) => ({ loads: 4 + 3 * at, fmas: 10 + 40 * at });

test.each(Array.from({ length: 12 }, (_, at) => at + 1))('a loop of %i kernels takes one pass', async (length) => {
  const body = Array.from({ length }, (_, at) => kernel(`k${at}_`, sizeOf(at)));
  const { passes } = await expectEqualFigures({ ranks: [loop(24, body)] });
  expect(passes).toHaveLength(1);
  expect(passes[0]?.counted).toBeLessThanOrEqual(20 * length);
});

test('seeded loops with mixed shapes, unlike calls and several ranks give the figures of separate passes', async () => {
  const call = fc.record({ name: fc.nat(3), shape: fc.nat(2), size: fc.nat(2) });
  const workload = fc.record({
    body: fc.array(call, { minLength: 1, maxLength: 7 }),
    before: fc.array(call, { maxLength: 2 }),
    steps: fc.integer({ min: 1, max: 16 }),
    ranks: fc.array(fc.nat(1), { minLength: 1, maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(workload, async ({ body, before, steps, ranks }) => {
      const eventsOf = (more: number) => {
        const kernelOf = ({ name, shape, size }: (typeof body)[number]) =>
          kernel(`k${name}_`, { grid: 1 << (21 + shape), ...sizeOf(size + more) });
        return [...launches(before.map(kernelOf)), ...loop(steps, body.map(kernelOf))];
      };
      await expectEqualFigures({ ranks: ranks.map(eventsOf), settings: { judge: 'work' } }, 0.02);
    }),
    { seed: 14, numRuns: 20 },
  );
});

test.each<[string, Job]>([
  [
    'shapes that run one after another',
    { ranks: [[1, 2, 4].flatMap((size) => loop(30, [kernel('k', { grid: size << 20 })]))] },
  ],
  [
    'one shape with five kinds of call in turn',
    {
      ranks: [
        loop(
          20,
          [0, 1, 2, 3, 4].map((at) => kernel('k', sizeOf(2 * at))),
        ),
      ],
    },
  ],
  [
    'calls that differ only in their cache hits',
    {
      ranks: [
        loop(
          20,
          [0, 0.9, 0, 0, 0].map((reuse) => kernel('k', { reuse })),
        ),
      ],
    },
  ],
  [
    'ranks with unequal work',
    { ranks: [0, 1, 4].map((at) => loop(20 + at, [kernel('k', sizeOf(at)), kernel('other')])) },
  ],
  [
    'as many calls as groups',
    {
      ranks: [
        loop(
          5,
          [0, 1, 2, 3, 4].map((at) => kernel(`k${at}_`, sizeOf(at))),
        ),
      ],
    },
  ],
  [
    'a region, with other work outside it',
    {
      ranks: [[...loop(7, [kernel('k', sizeOf(9))]), { push: 'solve' }, ...loop(20, [kernel('k')]), { pop: true }]],
      settings: { region: 'solve' },
    },
  ],
])('%s: one pass', async (_, job) => {
  expect((await expectEqualFigures(job)).passes).toHaveLength(1);
});

test('a long loop is counted no more than a short one', async () => {
  const { passes } = await collect('1.3.2', { ranks: [loop(1500, [kernel('a'), kernel('b')])] });
  expect(passes.map(({ counted }) => counted)).toEqual([20]);
});

test('a very long loop of unlike calls is sampled, in few enough ranges for a command line', () => {
  const shapes = Array.from({ length: 12 }, (_, at) => ({ kernel: 'k', key: `${at}/64` }));
  const calls = Array.from({ length: 120_000 }, (_, id) => {
    const shape = shapes[id % 5 === 0 ? id % 12 : 0] as Shape;
    return { shape, id, ns: id % 7 < 3 ? 1000 : 3000, iteration: id + 1, isInRegion: true };
  });
  const { iterations = [], sampled } = planRotation([calls], { groups: 5, needed: ['k'], selected: ['k'] }) ?? {};
  expect(sampled).toEqual(new Set());
  expect(iterationOptions(iterations).join().length).toBeLessThan(100_000);
  expect(sumBy(iterations, ([first, last]) => last - first + 1)).toBeLessThanOrEqual(50_000);
});

test.each<[string, GpuEvent[]]>([
  ['runs once', launches([kernel('odd', { loads: 100 })])],
  ['does other work in every call', loop(12, (step) => [kernel('odd', sizeOf(step))])],
])('a hot kernel that %s gets passes for itself alone', async (_, odd) => {
  const ranks = [[...odd, ...loop(20, [kernel('a'), kernel('b')])]];
  const { passes } = await expectEqualFigures({ ranks });
  expect(passes.slice(1).map(filterOf)).toEqual(Array(4).fill('^odd'));
  expect((await collect('1.3.2', { ranks, record: false })).passes).toHaveLength(2);
});

test('work that changes while the time does not is seen in the sample, and then every call is counted', async () => {
  const ranks = [loop(40, (step) => [kernel('k', { fmas: step < 30 ? 10 : 20 })])];
  expect((await expectEqualFigures({ ranks })).passes.map(({ counted }) => counted)).toEqual([10, 40]);
});

test('a pass that launches in another order than the timing run is checked, and not believed', async () => {
  const body = [0, 1, 2, 3].map((at) => kernel(`k${at}_`, sizeOf(at)));
  const { passes } = await expectEqualFigures({
    ranks: [loop(20, body)],
    inPasses: [loop(20, [...body, kernel('new', { grid: 64 })])],
  });
  expect(passes.length).toBeGreaterThan(1);
});

test('a small kernel that runs once costs no pass, unless a rule names it', async () => {
  const ranks = [[...launches([kernel('small', { grid: 64 })]), ...loop(20, [kernel('a')])]];
  expect((await collect('1.3.2', { ranks })).passes).toHaveLength(1);
  const rules = [{ kernel: 'small', metric: 'flops', level: 'fail' as const }];
  const { kernels } = await collect('1.3.2', { ranks, settings: { rules } });
  expect(kernels.find(({ name }) => name === 'small')?.metrics.flops).toBe(2 * 64 * 50);
});
