import { describe, expect, test } from 'vitest';
import { seeded } from '../support/noise.ts';
import { jobOf } from '../support/profiles.ts';
import { blamed, COUNTED, job, PROGRAM, recounted, slowed, verdictOn } from '../support/workloads.ts';

describe('time', () => {
  test('an unchanged program passes, and says what would have shown', () => {
    const { verdict, findings, detectable } = verdictOn(job(), job());
    expect({ verdict, findings }).toEqual({ verdict: 'pass', findings: [] });
    expect(detectable).toBeGreaterThanOrEqual(0.03);
    expect(detectable).toBeLessThan(0.04);
  });

  test('a 5% slowdown blocks, with an interval that holds it and no invented cause', () => {
    const { verdict, findings } = verdictOn(job(COUNTED), job(slowed('transpose', 1.05, COUNTED)));
    expect(verdict).toBe('regression');
    expect(findings).toMatchObject([
      { kernel: 'transpose', metric: 'time', change: expect.closeTo(0.05, 2), causes: [] },
    ]);
    const [low, high] = findings[0].interval ?? [];
    expect([low > 0.02, low < 0.05, high > 0.05, high < 0.08]).toEqual([true, true, true, true]);
  });

  test('a slowdown within the threshold passes', () => {
    expect(verdictOn(job(), job(slowed('gemm', 1.02))).verdict).toBe('pass');
    expect(verdictOn(job(), job(slowed('gemm', 1.08)), { threshold: 0.1 }).verdict).toBe('pass');
  });

  test('past the threshold but within the noise is inconclusive', () => {
    const noisy = (levels: number[]) => jobOf(3, (run) => Array(20).fill({ name: 'k', ns: 1e6 * levels[run] }));
    expect(verdictOn(noisy([0.92, 1, 1.08]), noisy([1.08, 1.17, 1.26]))).toMatchObject({
      verdict: 'inconclusive',
      findings: [{ kernel: 'k', level: 'warn', unsure: true }],
    });
  });

  test('with one run on a side, 10% is no evidence and 20% is', () => {
    expect(verdictOn(job(), job(slowed('gemm', 1.1), { runs: 1 })).verdict).toBe('inconclusive');
    expect(verdictOn(job(PROGRAM, { runs: 1 }), job(slowed('gemm', 1.2))).verdict).toBe('regression');
  });

  test('one run of a few microsecond dispatches never blocks on time alone', () => {
    const tiny = (ns: number) => job([{ name: 'k', ns }], { runs: 1, iterations: 3 });
    expect(verdictOn(tiny(10_000), tiny(40_000)).verdict).toBe('inconclusive');
  });

  test('a worse exact count turns a doubt into a regression', () => {
    const candidate = slowed('gemm', 1.06, recounted('gemm', { SQ_INSTS_VALU: 900_000 }));
    expect(verdictOn(job(COUNTED), job(candidate, { runs: 1 })).verdict).toBe('regression');
  });

  test('one hiccup of a run neither blocks nor hides a slowdown', () => {
    const withHiccup = (ns: number) => jobOf(3, (run) => Array(20).fill({ name: 'k', ns: run === 1 ? 3 * ns : ns }));
    const baseline = job([{ name: 'k', ns: 1e6 }]);
    expect(verdictOn(baseline, withHiccup(1e6)).verdict).toBe('pass');
    expect(verdictOn(baseline, withHiccup(1.08e6)).verdict).toBe('regression');
  });

  test('a slow first dispatch is warm-up, and a slow tail is not', () => {
    const withTimes = (nsOf: (call: number) => number) =>
      jobOf(3, () => Array.from({ length: 20 }, (_, call) => ({ name: 'k', ns: nsOf(call) })));
    const baseline = withTimes(() => 1e6);
    expect(
      verdictOn(
        baseline,
        withTimes((call) => (call === 0 ? 5e7 : 1e6)),
      ).verdict,
    ).toBe('pass');
    expect(
      verdictOn(
        baseline,
        withTimes((call) => (call % 5 === 4 ? 2e6 : 1e6)),
      ).verdict,
    ).toBe('regression');
  });

  test('a small kernel only warns, until it is slow enough to matter', () => {
    const program = [...PROGRAM, { name: 'small', ns: 20_000, calls: 2 }];
    expect(verdictOn(job(program), job(slowed('small', 1.5, program)))).toMatchObject({
      verdict: 'pass',
      findings: [{ kernel: 'small', level: 'warn' }],
    });
    expect(blamed(verdictOn(job(program), job(slowed('small', 10, program))))).toEqual(['small']);
  });

  test('runtime kernels count in the lap only, and RCCL kernels only warn', () => {
    const program = [
      ...PROGRAM,
      { name: '__amd_rocclr_copyBuffer', ns: 50_000 },
      { name: 'ncclDevKernel_Generic_1(args)', ns: 900_000 },
    ];
    expect(verdictOn(job(program), job(slowed('nccl', 1.3, program)))).toMatchObject({ verdict: 'pass', findings: [] });
    expect(verdictOn(job(program), job(slowed('nccl', 10, program)))).toMatchObject({
      verdict: 'pass',
      findings: [{ kernel: program[4].name, level: 'warn' }],
    });
    expect(verdictOn(job(program), job(slowed('rocclr', 1.2, program))).verdict).toBe('pass');
    expect(verdictOn(job(program), job(slowed('rocclr', 3, program))).findings).toMatchObject([
      { kernel: null, level: 'fail', causes: [{ kernel: '__amd_rocclr_copyBuffer' }] },
    ]);
  });

  test('one slow rank of eight blocks, though the mean hides it', () => {
    const ranks = (slow: number) =>
      job([0, 1, 2, 3, 4, 5, 6, 7].map((rank) => ({ name: 'k', ns: rank === 5 ? 1e6 * slow : 1e6, rank })));
    const { findings, candidate } = verdictOn(ranks(1), ranks(1.15));
    expect(findings).toMatchObject([{ kernel: null, rank: 5, level: 'fail', change: expect.closeTo(0.15, 1) }]);
    expect(candidate).toMatchObject({ slowestRank: 5, imbalance: expect.closeTo(0.13, 1) });
  });

  test('a disturbed run is not blamed on the change', () => {
    const disturbed = job(slowed('gemm', 1.3));
    for (const run of disturbed.runs) run.disturbed = 'another process used the GPU';
    expect(verdictOn(job(), disturbed)).toMatchObject({
      verdict: 'inconclusive',
      warnings: [expect.stringContaining('another process')],
    });
  });

  test('two builds measured in one job show smaller changes', () => {
    const [before, after] = [job(), job(slowed('gemm', 1.02))];
    expect(verdictOn(before, after, { threshold: 0.01 }).verdict).toBe('inconclusive');
    expect(verdictOn({ ...before, job: 'one' }, { ...after, job: 'one' }, { threshold: 0.01 }).verdict).toBe(
      'regression',
    );
  });

  test('one run of a base that would get more is no reason to claim less', () => {
    const once = (name?: string) => ({ ...job(), runs: job().runs.slice(0, 1), job: name });
    expect(verdictOn(once('one'), once('one')).detectable).toBeLessThan(0.05);
    expect(verdictOn(once(), once()).detectable).toBeCloseTo(0.15);
  });

  test('more wall time with the same kernels warns', () => {
    const taking = (wallNs: number) => ({ ...job(), runs: job().runs.map((run) => ({ ...run, wallNs })) });
    expect(verdictOn(taking(4e9), taking(6e9))).toMatchObject({
      verdict: 'pass',
      findings: [{ kind: 'wall-time', level: 'warn' }],
    });
    expect(verdictOn(taking(4e9), taking(4.2e9)).findings).toEqual([]);
  });

  test('a partial profile is never judged', () => {
    expect(() => verdictOn(job(), { ...job(), partial: true })).toThrow(/partial/);
    expect(verdictOn({ ...job(), partial: true }, job()).verdict).toBe('no-baseline');
  });
});

describe('history', () => {
  const at = (...levels: number[]) =>
    levels.map((level, commit) => ({ ...job(slowed('gemm', level)), commit: `c${commit}` }));
  const following = (levels: number[], level: number) => verdictOn(at(...levels), job(slowed('gemm', level)));

  test.each([
    ['a merged speed-up', [1, 1, 1, 1, 0.8, 0.8], 0.8],
    ['a speed-up in the newest commit', [1, 1, 1, 1, 0.8], 0.8],
    ['an accepted slowdown', [1, 1, 1, 1.3, 1.3], 1.3],

    ['a disturbed job', [1, 1, 1.4, 1, 1], 1],

    ['a disturbed job and a step', [1, 1.3, 1, 0.8, 0.8, 0.8], 0.8],
  ])('after %s, the level passes and 6% above it blocks', (_, levels, level) => {
    expect(following(levels, level)).toMatchObject({ verdict: 'pass', findings: [] });
    expect(blamed(following(levels, level * 1.06))).toEqual([PROGRAM[0].name]);
  });

  test.each([
    [[1.3, 1, 1], 1],
    [[1, 1.3, 1], 1],
    [[1, 1, 1.3, 1], 1],
    [[1, 0.7, 0.7], 0.7],
    [[1, 1, 0.7], 0.7],
  ])('jobs that are exactly alike in %j are no sign of noise', (levels, level) => {
    const exactly = (by: number) => jobOf(3, () => Array(20).fill({ name: 'gemm', ns: 400_000 * by }));
    expect(verdictOn(levels.map(exactly), exactly(level * 1.06)).verdict).toBe('regression');
  });

  test('after one slow job, what lies between the two levels is a doubt, and slower is never judged better', () => {
    const verdicts = [1, 1.06, 1.2, 1.4, 1.5].map((level) => following([1, 1, 1, 1, 1.4], level).verdict);
    expect(verdicts).toEqual(['pass', 'inconclusive', 'inconclusive', 'inconclusive', 'regression']);
    expect(following([1, 1, 1, 1, 1.4], 1).findings).toEqual([]);
    expect(following([1, 1, 1, 1, 1.4], 1.2).warnings).toEqual([expect.stringContaining('no later one confirms')]);
  });

  test('after two steps down, a fifth above the last blocks', () => {
    expect(following([1, 1, 0.9, 0.8], 0.96).findings).toMatchObject([
      { level: 'fail', change: expect.closeTo(0.2, 1) },
    ]);
  });

  test('each of fourteen changes of 1% looks like 1%', () => {
    const levels = Array.from({ length: 15 }, (_, commit) => 1.01 ** commit);
    const history = at(...levels);
    for (let next = 1; next < levels.length; next++) {
      const { verdict, kernels } = verdictOn(history.slice(0, next), history[next]);
      expect([verdict, (kernels[0].time?.change ?? 1) < 0.021]).toEqual(['pass', true]);
    }
  });

  test('a record that lost its hot kernel does not shadow the ones before it', () => {
    const history = [job(), job(), job(PROGRAM.slice(2))];
    expect(blamed(verdictOn(history, job(slowed('gemm', 1.1))))).toEqual([PROGRAM[0].name]);
    expect(verdictOn(history, job())).toMatchObject({ verdict: 'pass', findings: [] });
    expect(verdictOn(history, job(PROGRAM.slice(2))).verdict).toBe('pass');
  });

  test('nor does one without counters', () => {
    const { findings } = verdictOn([job(COUNTED), job()], job(recounted('gemm', { SQ_INSTS_VALU: 1_200_000 })), {
      judge: 'work',
    });
    expect(findings).toMatchObject([{ metric: 'SQ_INSTS_VALU', before: 800_000, level: 'fail' }]);
  });

  test('winning back part of an accepted slowdown passes', () => {
    const history = at(1, 1, 1, 1.4);
    history[3].accepted = true;
    expect(verdictOn(history, job(slowed('gemm', 1.1))).verdict).toBe('pass');
  });

  test('so does winning back part of one that the counters explain', () => {
    const heavier = slowed('gemm', 1.4, recounted('gemm', { SQ_INSTS_VALU: 1_200_000 }));
    expect(verdictOn([job(COUNTED), job(COUNTED), job(heavier)], job(slowed('gemm', 1.1, COUNTED))).verdict).toBe(
      'pass',
    );
  });

  test('a runner whose jobs differ widely is learnt', () => {
    const levels = [1, 1.05, 0.96, 1.03, 0.95, 1.06, 0.98, 1.02];
    expect(following(levels, 1.06).verdict).not.toBe('regression');
    expect(following(levels, 1.25).verdict).toBe('regression');
  });

  test('on a noisy runner, a low job is not taken for a step', () => {
    const { factor } = seeded(2);
    const noisy = () =>
      job(
        Array.from({ length: 8 }, (_, at) => ({ name: `k${at}`, ns: 2e5 * factor(0.02) })),
        { iterations: 6 },
      );
    const verdicts = Array.from({ length: 100 }, () => verdictOn(Array.from({ length: 10 }, noisy), noisy()).verdict);
    expect(verdicts.filter((verdict) => verdict === 'regression').length).toBeLessThan(8);
  });

  test('steps and outliers are marked', () => {
    const { history = [] } = following([1, 1.4, 1, 1, 0.8, 0.8], 0.8).kernels[0];
    expect(history.filter(({ outlier }) => outlier).map(({ commit }) => commit)).toEqual(['c1']);
    expect(history.filter(({ step }) => step).map(({ commit }) => commit)).toEqual(['c4']);
  });

  test.each([0.005, 0.01, 0.025])('many slowdowns of %d pass, and are reported against the oldest', (each) => {
    const levels = Array.from({ length: 12 }, (_, commit) => (1 + each) ** commit);
    expect(following(levels, (1 + each) ** 12)).toMatchObject({
      verdict: 'pass',
      findings: [{ kind: 'drift', level: 'warn', since: 'c0', change: expect.closeTo((1 + each) ** 12 - 1, 1) }],
    });
  });
});
