import { expect, test } from 'vitest';
import { parseProfile, serializeProfile } from '../../src/profile/file.ts';
import { seeded } from '../support/noise.ts';
import { type Launched, runOf } from '../support/profiles.ts';

const times = (count: number, lap: (at: number) => Launched[]) =>
  Array.from({ length: count }, (_, at) => lap(at)).flat();
const [a, b, flush] = ['a', 'b', 'flush'].map((name) => ({ name, ns: 100_000 }));

function loopsOf(dispatches: Launched[]) {
  const { runs, launches } = runOf(dispatches);
  return (runs[0].loops ?? []).map((loop) => ({
    ...loop,
    kernels: loop.stretches.launch.map((at) => launches[at].kernel).join(),
  }));
}

test('set-up is outside the loop, and each benchmark is a loop with its own part of the flushes', () => {
  const loops = loopsOf([{ name: 'init', ns: 5e5 }, ...times(20, () => [flush, a]), ...times(30, () => [flush, b])]);
  expect(loops).toMatchObject([
    { kernels: 'flush,a', laps: expect.closeTo(20, -1) },
    { kernels: expect.stringMatching(/^(flush,b|b,flush)$/), laps: expect.closeTo(30, -1) },
  ]);
});

test('sizes that share a grid are told apart by their time, and trials by their registers', () => {
  expect(loopsOf([1, 2, 4].flatMap((size) => times(10, () => [{ ...a, ns: size * 1e5 }])))).toHaveLength(3);
  const trials = loopsOf([32, 64].flatMap((vgprs) => times(10, () => [{ ...a, vgprs }])));
  expect(new Set(trials.map(({ signature }) => signature)).size).toBe(2);
});

test('inner loops, and steps whose length varies, stay in their outer loop', () => {
  const levels = () => [4e5, 1e5].flatMap((ns) => times(6, () => [{ ...a, ns }]));
  expect(loopsOf(times(10, () => [...levels(), b]))).toMatchObject([{ laps: 10 }]);

  const { uniform } = seeded(1);
  const step = (length = 1 + uniform()) =>
    times(6, () =>
      ['norm', 'gemm', 'attention', 'add'].map((name) => ({ name, ns: 1e5 * length, grid: Math.round(1e6 * length) })),
    );
  expect(loopsOf(times(12, () => step()))).toMatchObject([{ stretches: { calls: [72, 72, 72, 72] } }]);
});

test('a lap is split into idle time, copies and overlap, less the pauses that do not recur', () => {
  const lap = (at: number) => [
    { ...a, gapNs: at === 12 || at === 15 ? 1e9 : 50_000 },
    { ...b, gapNs: -30_000 },
    { ...flush, gapNs: 25_000, copyNs: 20_000 },
    { name: 'ncclKernel_AllReduce', ns: 7000, gapNs: 0 },
  ];
  expect(loopsOf(times(20, lap))).toMatchObject([
    { idleNs: 55_000, copyNs: 20_000, overlapNs: 30_000, collectiveNs: 7000, timeline: { elapsedNs: 352_000 } },
  ]);
});

test("a profile's size does not grow with its dispatches, and its loops survive the file", () => {
  const growing = (laps: number) => runOf(times(laps, (at) => [{ ...a, ns: 1e5 * (1 + at / laps) }, b]));
  const [short, long] = [growing(1000), growing(100_000)];
  expect(serializeProfile(long).length).toBeLessThan(1.4 * serializeProfile(short).length);
  expect(parseProfile(serializeProfile(long), 'long.json').runs[0].loops).toEqual(long.runs[0].loops);
});

test('a loop that names a launch which is not there is refused', () => {
  const text = serializeProfile(runOf(times(9, () => [a]))).replace('"launch":[0]', '"launch":[7]');
  expect(() => parseProfile(text, 'damaged.json')).toThrow(/a loop does not fit/);
});

test('a kernel that runs beside another takes as long as that lets it, which starts no new loop', () => {
  const lap = (at: number) => {
    const ns = at < 30 ? 8000 : 20_000;
    return [a, { ...b, ns, gapNs: -ns }];
  };
  expect(loopsOf(times(60, lap))).toHaveLength(1);
});

test('a wait that comes dozens of times is part of the loop, at whatever pace', () => {
  const { uniform } = seeded(1);
  const waits = Array.from({ length: 400 }, () => (uniform() < 0.12 ? 200_000 : 0));
  expect(loopsOf(waits.map((gapNs) => ({ ...a, gapNs })))[0].idleNs).toBeGreaterThan(15_000);
});

test('benchmarks that share kernels at sizes that go up and down stay apart', () => {
  const sort = (grid: number) => times(12, () => [a, b].map((kernel) => ({ ...kernel, grid, ns: grid * 100 })));
  const other = (grid: number) => times(12, () => [{ name: `other${grid}`, ns: 50_000 }]);
  const sizes = [1000, 400, 3000, 700, 5000, 200];
  expect(loopsOf(sizes.flatMap((grid) => [...sort(grid), ...other(grid)]))).toHaveLength(12);
});
