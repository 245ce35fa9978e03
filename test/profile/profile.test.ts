import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summarize } from '../../src/metrics/summarize.ts';
import { environmentDifferences, environmentKey } from '../../src/profile/environment.ts';
import { parseProfile, serializeProfile } from '../../src/profile/file.ts';
import { mergeProfiles } from '../../src/profile/merge.ts';
import { matchesPattern } from '../../src/profile/pattern.ts';
import { type Launched, MI300X, runOf } from '../support/profiles.ts';

const SEEDED = { seed: 3, numRuns: 100, endOnFailure: true };
const runs = fc
  .array(
    fc.record<Launched>({
      name: fc.constantFrom('a', 'b<"é">', '__proto__'),
      ns: fc.integer({ min: 1, max: 1e6 }),
      grid: fc.constantFrom(64, 128),
      rank: fc.nat(1),
      range: fc.constantFrom(undefined, 'a', 'outer/inner'),
      counters: fc.constantFrom(undefined, { SQ_WAVES: 4 }, { TCC_HIT_sum: 0.5 }),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((dispatches) => runOf(dispatches));

describe('profiles', () => {
  test('survive being stored', () => {
    fc.assert(
      fc.property(runs, (run) => void expect(parseProfile(serializeProfile(run), 'p')).toEqual(run)),
      SEEDED,
    );
  });

  test('merge associatively', () => {
    const figures = (...profiles: Parameters<typeof mergeProfiles>) => ({
      ...mergeProfiles(...profiles),
      warnings: [],
    });
    fc.assert(
      fc.property(
        runs,
        runs,
        runs,
        (a, b, c) => void expect(figures(mergeProfiles(a, b), c)).toEqual(figures(a, mergeProfiles(b, c))),
      ),
      SEEDED,
    );
  });

  test('do not grow with dispatches, even when each has a shape of its own', () => {
    const profile = mergeProfiles(
      runOf(Array.from({ length: 5000 }, (_, at) => ({ name: 'k', ns: 1000, grid: 64 * (at + 1) }))),
    );
    expect(serializeProfile(profile).length).toBeLessThan(1000);
    expect(summarize(profile).kernels).toMatchObject([{ calls: 5000, totalNs: 5e6 }]);
  });

  test('of format 1 open whole', () => {
    const text = readFileSync(new URL('format-1.json', import.meta.url), 'utf8');
    const profile = parseProfile(text, 'format-1.json');
    expect(JSON.parse(serializeProfile(profile))).toEqual({ ...JSON.parse(text), version: 2 });
    expect(summarize(profile).kernels[0]).toMatchObject({
      calls: 20,
      metrics: { flops: expect.any(Number) },
      operators: [{ name: 'step/update' }],
    });
  });

  test.each<[string, (text: string) => string, RegExp]>([
    ['cut short', (text) => text.slice(0, -20), /p\.json is not a whole rocprof-gate profile/],
    ['from a newer version', (text) => text.replace('"version":2', '"version":3'), /format 3.*Upgrade/],
    ['with a short column', (text) => text.replace('"calls":[1]', '"calls":[]'), /columns differ in length/],
    ['with text for a number', (text) => text.replace('"calls":[1]', '"calls":["1"]'), /runs\.0\.calls/],
    ['with a negative time', (text) => text.replace('"totalNs":[5]', '"totalNs":[-5]'), /runs\.0\.totalNs/],
  ])('%s are refused', (_, edit, message) => {
    expect(() => parseProfile(edit(serializeProfile(runOf([{ name: 'k', ns: 5 }]))), 'p.json')).toThrow(message);
  });
});

describe('environments', () => {
  const on = (environment: object) => runOf([{ name: 'k', ns: 5 }], { ...MI300X, rocm: '7.0.1', ...environment });

  test.each([{ rocm: '7.0.2' }, { rocm: undefined }, { deviceId: 0x74b5 }, { product: 'unknown' }])(
    '%o is no difference',
    (other) => {
      expect(environmentDifferences(on({}), on(other))).toEqual([]);
    },
  );

  test.each([
    [{ deviceId: 0x74a5 }, 'GPU model MI300X → MI325X'],
    [{ computeUnits: 38, xcds: 1 }, 'partition SPX → CPX'],
  ])('%o is one, and has another key', (other, words) => {
    expect(environmentDifferences(on({}), on(other))).toContain(words);
    expect(environmentKey(on(other))).not.toBe(environmentKey(on({})));
  });

  test('another ROCm has another key, and is compared all the same', () => {
    expect(environmentDifferences(on({}), on({ rocm: '7.1.0' }))).toEqual([]);
    expect(environmentKey(on({ rocm: '7.1.0' }))).not.toBe(environmentKey(on({})));
  });
});

test.each([
  ['gemm', true],
  ['blas::gemm', true],
  ['blas::gemm<float>', true],
  ['*<float>*', true],
  ['void blas::gemm<float>(float*, int)', true],
  ['gem', false],
  ['g.mm', false],
  ['*<double>*', false],
])('the pattern %s matches a templated kernel: %s', (pattern, matches) => {
  expect(matchesPattern(pattern, 'void blas::gemm<float>(float*, int)')).toBe(matches);
});
