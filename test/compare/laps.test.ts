// The questions that only a loop can answer.
import { describe, expect, test } from 'vitest';
import { outlook } from '../../src/compare/outlook.ts';
import { DEFAULTS, jobOf, type Launched, MI300X } from '../support/profiles.ts';
import { blamed, changed, job, PROGRAM, slowed, verdictOn } from '../support/workloads.ts';

const [gemm, transpose, reduce] = PROGRAM;
const looping = (laps: number, lap: (at: number) => Launched[]) =>
  jobOf(3, () => Array.from({ length: laps }, (_, at) => lap(at)).flat());

describe('elapsed time', () => {
  test.for<[string, Partial<Launched>, RegExp]>([
    ['a host sync', { gapNs: 200_000 }, /idle/],
    ['a slow copy', { gapNs: 200_000, copyNs: 195_000 }, /copies/],
  ])('%s blocks, and the finding says where the time went', ([, change, cause]) => {
    const { findings, loops } = verdictOn(job(), job(changed('reduce', () => change)));
    expect(findings).toMatchObject([
      {
        metric: 'elapsed',
        level: 'fail',
        loop: gemm.name,
        change: expect.closeTo(0.31, 1),
        causes: [{ text: expect.stringMatching(cause) }],
      },
    ]);
    expect(loops).toMatchObject([{ before: { laps: 20 }, after: { elapsedNs: expect.closeTo(832_000, -4) } }]);
  });

  const overlapping = [gemm, { ...transpose, ns: 260_000, gapNs: -260_000 }, reduce];

  test('kernels that got slower by overlapping pass, and losing the overlap blocks', () => {
    expect(verdictOn(job(), job(overlapping))).toMatchObject({
      verdict: 'pass',
      findings: [{ level: 'info', excuse: expect.any(String) }],
    });
    expect(verdictOn(job(overlapping), job()).findings[0]).toMatchObject({
      metric: 'elapsed',
      level: 'fail',
      causes: [{ text: 'less overlap between kernels' }],
    });
  });

  test('a lap that waits for the host gets room for a slower host', () => {
    const waiting = (gapNs: number) => job([{ name: 'tiny', ns: 2000, gapNs }]);
    expect([22_000, 40_000].map((gapNs) => verdictOn(waiting(20_000), waiting(gapNs)).verdict)).toEqual([
      'pass',
      'regression',
    ]);
  });
});

describe('trades', () => {
  const fused = [{ ...gemm, ns: 500_000 }, reduce];

  test('a fusion that keeps its name passes, unless suite says that no loop excuses', () => {
    expect(verdictOn(job(), job(fused)).verdict).toBe('pass');
    expect(blamed(verdictOn(job(), job(fused), { suite: true }))).toEqual([gemm.name]);
  });

  test('another data type passes while the lap is no slower', () => {
    const half = (by: number) =>
      job(PROGRAM.map((step, at) => ({ ...step, name: `${step.name}_half`, ns: step.ns * [0.99, 1, by][at] })));
    expect([1.08, 1.5].map((by) => verdictOn(job(), half(by)).verdict)).toEqual(['pass', 'regression']);
  });

  test('a card that is a little quicker pays for nothing', () => {
    expect(blamed(verdictOn(job(), job(slowed('reduce', 1.1, slowed('gemm', 0.96)))))).toEqual(['reduce']);
  });

  test('set-up that got slower blocks only if the run as a whole feels it', () => {
    const withSetUp = (ns: number) => job([{ name: 'fill', ns, calls: 1 }, ...PROGRAM]);
    expect([4e5, 2e6].map((ns) => verdictOn(withSetUp(2e5), withSetUp(ns)).verdict)).toEqual(['pass', 'regression']);
  });
});

test('a loop that becomes one large launch is judged by its total, and so is the reverse', () => {
  const batched = (ns: number) => job([{ ...gemm, grid: 20 << 20, ns, calls: 1 }]);
  expect([3e6, 12e6].map((ns) => verdictOn(job([gemm]), batched(ns)).verdict)).toEqual(['pass', 'regression']);
  expect([3e6, 12e6].map((ns) => verdictOn(batched(ns), job([gemm])).verdict)).toEqual(['regression', 'pass']);
});

describe('runs of another length', () => {
  const decoding = (tokens: number, by = 1) =>
    looping(tokens, (at) => [{ name: 'attention', ns: by * 2000 * (20 + at) }, reduce]);

  test('a growing cache is compared over the calls that both sides have', () => {
    expect(verdictOn(decoding(64), decoding(200)).kernels[0].time?.change).toBeCloseTo(0, 2);
    expect(verdictOn(decoding(64), decoding(32, 1.1)).findings[0]).toMatchObject({
      level: 'fail',
      change: expect.closeTo(0.1, 2),
    });
  });

  test('figures are given as measured', () => {
    const { total, findings } = verdictOn(
      job(),
      job(
        changed('reduce', () => ({ calls: 120 })),
        { iterations: 60 },
      ),
    );
    expect(total?.change).toBeCloseTo(2.38, 1);
    expect(findings).toMatchObject([
      { kind: 'launches', before: 20, after: 120, change: 1, rescaled: true },
      { kind: 'iterations', before: 20, after: 60 },
    ]);
  });
});

test('no word in a name takes a kernel out of judgement', () => {
  const program = [{ name: 'flash_attn_prefill', ns: 1e5, calls: 60 }, gemm, { ...reduce, calls: 13 }];
  expect(blamed(verdictOn(job(program), job(slowed('prefill', 1.2, program))))).toEqual(['flash_attn_prefill']);
});

test('what cost the most time comes first, be it a runtime kernel', () => {
  const step = { name: 'step', ns: 40_000 };
  const { findings } = verdictOn(
    job([step]),
    job([
      { ...step, ns: 48_000 },
      { name: '__amd_rocclr_copyBufferRect', ns: 900_000 },
    ]),
  );
  expect(findings.map(({ kind, kernel, metric, causes }) => [kind, metric, kernel ?? causes[0]?.kernel])).toEqual([
    ['slower', 'time', '__amd_rocclr_copyBufferRect'],
    ['slower', 'time', 'step'],
  ]);
});

test('a changed LDS size is a cause, with no counters', () => {
  const staged = (ldsBytes: number, ns: number) => job([{ ...gemm, ldsBytes, ns }]);
  expect(verdictOn(staged(49_152, 4e5), staged(32_768, 5e5)).findings[0].causes).toMatchObject([
    { metric: 'ldsPerWorkgroup', before: 49_152, after: 32_768 },
  ]);
});

describe('another card', () => {
  const elsewhere = (program = PROGRAM) => ({ ...job(program), environment: { ...MI300X, card: 'other' } });

  test('makes a small slowdown a doubt, until the kernel is known to have changed', () => {
    expect(verdictOn(job(), elsewhere(slowed('reduce', 1.05)))).toMatchObject({
      verdict: 'inconclusive',
      notes: [expect.stringContaining('No baseline ran on this card')],
    });
    expect(verdictOn(job(), elsewhere(slowed('reduce', 1.11))).verdict).toBe('regression');
    expect(verdictOn(job(), elsewhere(changed('reduce', ({ ns }) => ({ ns: ns * 1.05, workgroup: 64 })))).verdict).toBe(
      'regression',
    );
  });

  test('is suspected when every kernel moves together', () => {
    expect(verdictOn(job(), elsewhere(slowed('', 1.06))).warnings).toEqual([
      expect.stringContaining('looks like the card'),
    ]);
  });
});

test('one run settles a clear pass, if the history shows the noise', () => {
  const after = (by: number, baseline = job()) => outlook([baseline], job(slowed('gemm', by), { runs: 1 }), DEFAULTS);
  expect(after(1)).toMatchObject({ verdict: 'pass', isUnsettled: false, looksSlower: false });
  expect(after(1, job(PROGRAM, { runs: 1 })).isUnsettled).toBe(true);
  expect(after(1.02).looksSlower).toBe(true);
  expect([after(1.03).isUnsettled, after(2).isUnsettled]).toEqual([true, true]);
});

describe('loops that the two sides cut otherwise', () => {
  const times = (count: number, lap: Launched[]) => Array.from({ length: count }, () => lap).flat();
  const sized = (names: string[], grid: number) => names.map((name) => ({ name, grid, ns: grid * 100 }));

  test.each([
    [8, 3],
    [3, 8],
  ])('%d rounds of two phases against %d, of which the fewer are no one loop, are no slowdown', (before, after) => {
    const round = [
      ...times(8, sized(['forward', 'activate', 'step', 'clamp'], 1000)),
      ...times(4, sized(['forward', 'activate', 'backward', 'update'], 3000)),
    ];
    const rounds = (count: number) => jobOf(3, () => times(count, round));
    expect(verdictOn(rounds(before), rounds(after)).verdict).toBe('pass');
  });

  test('a winner that an autotuner lost is compared with the new one, whose shape the old side only tried', () => {
    const tuned = (grids: number[], winner: number) =>
      jobOf(3, () =>
        [...grids, winner].flatMap((grid, at) => times(at < grids.length ? 8 : 150, sized(['gemm'], grid))),
      );
    const [before, after] = [tuned([2000, 1000, 1500, 3000], 1000), tuned([1000, 2000, 3000], 2000)];
    expect(verdictOn(before, after).verdict).toBe('regression');
  });

  test('inner loops that a change brings are no new benchmarks', () => {
    const level = sized(['expand', 'mark', 'select'], 1000);
    const search = (sorts: Launched[]) => [...times(8, level), ...sorts];
    const sorts = (at: number) => times(12, sized(['count', 'scatter'], 1000 + 500 * at));
    const after = jobOf(3, () => [0, 1, 2].flatMap((at) => search(sorts(at))));
    expect(
      verdictOn(
        jobOf(3, () => times(3, search([]))),
        after,
      ).verdict,
    ).toBe('regression');
  });
});
