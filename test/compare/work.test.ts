import { describe, expect, test } from 'vitest';
import type { Rule } from '../../src/compare/settings.ts';
import type { HostCall } from '../../src/profile/profile.ts';
import { jobOf } from '../support/profiles.ts';
import {
  blamed,
  COUNTED,
  COUNTERS,
  changed,
  job,
  PROGRAM,
  recounted,
  type Step,
  slowed,
  verdictOn,
} from '../support/workloads.ts';

const counters = (values: Record<string, number>): Partial<Step> => ({ counters: { ...COUNTERS, ...values } });
const MORE_HBM = { TCC_EA0_RDREQ_sum: 800_000, TCC_BUBBLE_sum: 800_000 };

describe('causes', () => {
  test.each<[string, RegExp, Partial<Step>]>([
    ['hbmBytes', /HBM traffic/, counters(MORE_HBM)],
    ['ldsBytes', /LDS traffic/, counters({ SQ_LDS_IDX_ACTIVE: 500_000 })],
    [
      'l2Bytes',
      /uncoalesced/,
      counters({ ...MORE_HBM, TCP_TOTAL_CACHE_ACCESSES_sum: 6_400_000, TCP_TCC_READ_REQ_sum: 4_000_000 }),
    ],
    ['l2HitPercent', /hit rate/, counters({ TCC_HIT_sum: 300_000, TCC_MISS_sum: 700_000 })],
    [
      'ldsConflictsPerAccess',
      /bank conflicts/,
      counters({ SQ_LDS_BANK_CONFLICT: 3_100_000, SQ_LDS_IDX_ACTIVE: 3_300_000 }),
    ],
    ['scratchBytes', /spills/, { scratchBytes: 96, ...counters({ ...MORE_HBM, SQ_INSTS_VMEM: 200_000 }) }],
    ['occupancy', /limited by VGPRs/, { vgprs: 200 }],
    ['occupancy', /limited by LDS/, { ldsBytes: 32_768 }],
    ['activeLanes', /divergence/, counters({ SQ_THREAD_CYCLES_VALU: 30 * 800_000 })],
    ['SQ_INSTS_VALU', /instructions/, counters({ SQ_INSTS_VALU: 1_400_000 })],
    ['SQ_INSTS_MFMA', /MFMA lost/, counters({ SQ_INSTS_MFMA: 0, SQ_INSTS_VALU: 5_000_000 })],
  ])('%s comes first as %s', (metric, text, change) => {
    const { findings } = verdictOn(
      job(COUNTED),
      job(changed('transpose', ({ ns }) => ({ ...change, ns: ns * 1.5 }), COUNTED)),
    );
    expect(findings[0]).toMatchObject({ kernel: 'transpose', level: 'fail' });
    expect(findings[0].causes[0]).toMatchObject({ metric, text: expect.stringMatching(text) });
  });

  test('a lower clock is a cause', () => {
    const clocked = (program: Step[], clockMHz: number) => {
      const profile = job(program);
      return { ...profile, runs: profile.runs.map((run) => ({ ...run, machine: { clockMHz } })) };
    };
    const { findings } = verdictOn(clocked(PROGRAM, 2100), clocked(slowed('gemm', 1.2), 1700));
    expect(findings[0].causes).toEqual([{ metric: 'clockMHz', text: 'a lower clock', before: 2100, after: 1700 }]);
  });

  test('a changed limiter comes after what changed it', () => {
    const floats = Object.fromEntries(
      ['ADD', 'MUL', 'TRANS', 'FMA'].map((kind) => [`SQ_INSTS_VALU_${kind}_F32`, 1000]),
    );
    const before = recounted('', { ...floats, SQ_INSTS_MFMA: 0 });
    const after = slowed('gemm', 1.5, recounted('gemm', { SQ_LDS_IDX_ACTIVE: 90_000_000 }, before));
    expect(verdictOn(job(before), job(after)).findings[0].causes).toMatchObject([
      { metric: 'ldsBytes' },
      { metric: 'limiter', text: expect.stringContaining('HBM to LDS') },
    ]);
  });
});

describe('counters', () => {
  test('a worse count at the same speed warns', () => {
    expect(verdictOn(job(COUNTED), job(recounted('gemm', { SQ_INSTS_VALU: 900_000 })))).toMatchObject({
      verdict: 'pass',
      findings: [{ metric: 'SQ_INSTS_VALU', before: 800_000, after: 900_000, change: 0.125, level: 'warn' }],
    });
  });

  test('a cache count gets room for noise that an exact one does not', () => {
    const more = (counter: string) =>
      verdictOn(job(COUNTED), job(recounted('gemm', { [counter]: COUNTERS[counter] * 1.04 }))).findings;
    expect(more('TCP_TCC_READ_REQ_sum')).toEqual([]);
    expect(more('SQ_INSTS_VALU')).toHaveLength(1);
  });

  test('a count that the history shows to depend on the data does not warn', () => {
    const history = [800, 860, 750, 880, 790].map((count) => job(recounted('gemm', { SQ_INSTS_VALU: count * 1000 })));
    expect(verdictOn(history, job(recounted('gemm', { SQ_INSTS_VALU: 850_000 }))).findings).toEqual([]);
  });

  test('counters that were picked by hand are compared, on an unknown GPU too, each by its kind', () => {
    const picked = (accesses: number, waits: number) =>
      jobOf(
        3,
        () =>
          Array(20).fill({
            name: 'k',
            ns: 1e6,
            counters: { TCP_TOTAL_CACHE_ACCESSES_sum: accesses, SQ_WAIT_ANY: waits },
          }),
        {},
      );
    const warnedOf = (accesses: number, waits: number) =>
      verdictOn(picked(1e6, 1e6), picked(accesses, waits)).findings.map(({ metric }) => metric);
    expect(warnedOf(1.1e6, 1.1e6)).toEqual(['TCP_TOTAL_CACHE_ACCESSES_sum']);
    expect(warnedOf(1e6, 2e6)).toEqual(['SQ_WAIT_ANY']);
  });

  test("all of a file's counters are compared, and of the gate's own sets those that the setting names", () => {
    const [before, after] = [1000, 2000].map((count) => ({
      ...job(recounted('gemm', { TCC_ATOMIC_sum: count })),
      measuredAt: '2027-01-01',
    }));
    expect(verdictOn(before, after, { counters: 'counters.txt' }).findings).toMatchObject([
      { metric: 'TCC_ATOMIC_sum' },
    ]);
    expect(verdictOn(before, { ...after, measuredAt: undefined }).findings).toMatchObject([
      { metric: 'TCC_ATOMIC_sum' },
    ]);
    expect(verdictOn(before, after).findings).toEqual([]);
    expect(verdictOn(before, after, { counters: 'auto TCC_ATOMIC_sum' }).findings).toMatchObject([
      { metric: 'TCC_ATOMIC_sum', level: 'warn' },
    ]);
  });

  test('a change from zero has no fraction', () => {
    const [finding] = verdictOn(job(COUNTED), job(changed('gemm', () => ({ scratchBytes: 16 }), COUNTED))).findings;
    expect(JSON.parse(JSON.stringify(finding))).toEqual({
      kind: 'metric',
      kernel: PROGRAM[0].name,
      metric: 'scratchBytes',
      before: 0,
      after: 16,
      level: 'warn',
      causes: [],
    });
  });

  test('passes that were not run are filled in from the baseline, and marked', () => {
    const { TCC_HIT_sum: _hits, TCC_MISS_sum: _misses, ...screen } = COUNTERS;
    const thin = (values: object) => job(changed('', () => ({ counters: { ...screen, ...values } }), COUNTED));
    expect(verdictOn(job(COUNTED), thin({})).kernels[0]).toMatchObject({
      fromBaseline: ['l2HitPercent'],
      after: { metrics: { l2HitPercent: 60 } },
    });
    expect(verdictOn(job(COUNTED), thin({ SQ_INSTS_VALU: 400_000 })).kernels[0].after?.metrics).not.toHaveProperty(
      'l2HitPercent',
    );
  });

  test('judge: work blocks on counts and not on time', () => {
    const on = (program: Step[]) => verdictOn(job(COUNTED), job(program, { runs: 1 }), { judge: 'work' });
    expect(on(slowed('gemm', 2, COUNTED)).verdict).toBe('pass');
    expect(on(recounted('gemm', MORE_HBM)).findings).toMatchObject([{ metric: 'hbmBytes', level: 'fail' }]);
    expect(blamed(on(changed('reduce', () => ({ calls: 30 }), COUNTED)))).toEqual(['reduce']);
    expect(on([...COUNTED, { ...COUNTED[0], name: 'extra', grid: 512 }]).verdict).toBe('regression');
    expect(() => on(PROGRAM)).toThrow(/this job has no counters/);
    expect(verdictOn(job(), job(COUNTED), { judge: 'work' }).verdict).toBe('inconclusive');
  });
});

describe('rules', () => {
  const ruled = (program: Step[], ...rules: Partial<Rule>[]) =>
    verdictOn(job(COUNTED), job(program), { rules: rules.map((rule) => ({ level: 'fail', ...rule })) });

  test('a looser threshold for one kernel holds for the total too', () => {
    expect(ruled(slowed('gemm', 1.1, COUNTED), { kernel: 'gemm', threshold: 0.15 })).toMatchObject({
      verdict: 'pass',
      findings: [],
    });
    expect(ruled(slowed('gemm', 1.2, COUNTED), { kernel: 'gemm', threshold: 0.15 }).verdict).toBe('regression');
  });

  test('the last rule that matches wins', () => {
    const levelOf = (...rules: Partial<Rule>[]) =>
      ruled(slowed('gemm', 1.5, COUNTED), ...rules).findings.map(({ level }) => level);
    expect(levelOf({ kernel: 'g*', level: 'ignore' }, { kernel: '*mm<float>', level: 'warn' })).toEqual(['warn']);
    expect(levelOf({ kernel: '*mm<float>', level: 'warn' }, { kernel: 'g*', level: 'ignore' })).toEqual([]);
  });

  test('a rule makes a metric or a counter block', () => {
    expect(ruled(recounted('gemm', MORE_HBM), { metric: 'hbmBytes', threshold: 0.1 }).verdict).toBe('regression');
    expect(ruled(recounted('gemm', { SQ_WAVES: 8192 }), { metric: 'SQ_WAVES' }).findings).toMatchObject([
      { metric: 'SQ_WAVES', level: 'fail' },
    ]);
  });

  test('a rule makes an RCCL kernel block', () => {
    const program = [...PROGRAM, { name: 'ncclDevKernel_Generic_1(args)', ns: 900_000 }];
    const comparison = verdictOn(job(program), job(slowed('nccl', 2, program)), {
      rules: [{ kernel: 'nccl*', level: 'fail' }],
    });
    expect(blamed(comparison)).toEqual([program[3].name]);
  });

  test('a budget needs no baseline', () => {
    const spilling = job(changed('reduce', () => ({ scratchBytes: 8 }), COUNTED));
    const rules: Rule[] = [
      { metric: 'scratchBytes', max: 0, level: 'fail' },
      { kernel: 'gemm', metric: 'l2HitPercent', min: 70, level: 'warn' },
    ];
    expect(verdictOn([], spilling, { rules })).toMatchObject({
      verdict: 'regression',
      findings: [
        { kernel: 'reduce', before: 0, after: 8, level: 'fail' },
        { before: 70, after: 60, level: 'warn' },
      ],
    });
  });

  test.each([{ min: 60 }, { threshold: 0.1 }])('a rule (%o) on a figure that was not measured cannot pass', (bound) => {
    expect(() => ruled(COUNTED, { metric: 'percentOfRoof', ...bound })).toThrow(/needs percentOfRoof/);
    expect(ruled(COUNTED, { metric: 'percentOfRoof', ...bound, level: 'warn' }).warnings).toEqual([
      expect.stringContaining('percentOfRoof'),
    ]);
  });

  test('a pattern that matches nothing is reported', () => {
    expect(ruled(COUNTED, { kernel: 'gemmm*' }).warnings).toEqual([
      expect.stringContaining('"gemmm*" matches no kernel'),
    ]);
  });
});

describe('host calls', () => {
  const calling = (calls: Record<string, number>, iterations = 20) => ({
    ...job(PROGRAM, { iterations }),
    hostRuns: [
      Object.entries(calls).map(
        ([name, count]): HostCall => ({
          name,
          kind: name.startsWith('hip') ? 'hip' : 'copy',
          calls: count,
          totalNs: 1,
        }),
      ),
    ],
  });
  const baseline = calling({ hipLaunchKernel: 60, hipMalloc: 3, MEMORY_COPY_DEVICE_TO_HOST: 20, hipEventQuery: 10 });

  test('a sync in the loop and more copies warn; polling and one more allocation do not', () => {
    const candidate = calling({
      hipLaunchKernel: 60,
      hipMalloc: 4,
      hipDeviceSynchronize: 20,
      MEMORY_COPY_DEVICE_TO_HOST: 40,
      hipEventQuery: 900,
    });
    const { verdict, findings } = verdictOn(baseline, candidate);
    expect([verdict, findings.map(({ hostCall, level }) => `${hostCall} ${level}`).sort()]).toEqual([
      'pass',
      ['MEMORY_COPY_DEVICE_TO_HOST warn', 'hipDeviceSynchronize warn'],
    ]);
    expect(
      verdictOn(baseline, candidate, { rules: [{ kernel: 'hip*Synchronize', metric: 'hostCalls', level: 'fail' }] })
        .verdict,
    ).toBe('regression');
  });

  test('calls that follow the iteration count are not reported', () => {
    const { findings } = verdictOn(
      baseline,
      calling({ hipLaunchKernel: 120, hipMalloc: 3, MEMORY_COPY_DEVICE_TO_HOST: 40 }, 40),
    );
    expect(findings.map(({ kind }) => kind)).toEqual(['iterations']);
  });
});
