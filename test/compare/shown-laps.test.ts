import { expect, test } from 'vitest';
import { jobOf } from '../support/profiles.ts';
import { changed, job, PROGRAM, verdictOn } from '../support/workloads.ts';

test("a loop's figures are those of the finding on it", () => {
  const history = [1, 1, 1.01].map((scale) => job(changed('', ({ ns }) => ({ ns: ns * scale }))));
  const more = [...PROGRAM, { name: 'copy', ns: 300_000 }];
  const { findings, loops = [] } = verdictOn(history, job(more));
  const { before, after } = loops[0];
  const ofLap = findings.find(({ kernel }) => kernel === null);
  const part = ofLap?.metric === 'elapsed' ? 'elapsedNs' : 'kernelNs';
  expect(ofLap).toMatchObject({ before: before[part], after: after[part] });
});

test('a loop that slows down half way is shown by its total, and not by the laps before that', () => {
  const run = (factor: number) => () =>
    Array.from({ length: 50 }, (_, lap) => [
      { name: 'gemm', ns: 900_000 * (lap < 30 ? 1 : factor) },
      { name: 'norm', ns: 100_000 },
    ]).flat();
  const { verdict, loops, total } = verdictOn(jobOf(3, run(1)), jobOf(3, run(1.5)));
  expect({ verdict, loops }).toEqual({ verdict: 'regression', loops: undefined });
  expect(total).toMatchObject({
    change: expect.closeTo(0.18, 1),
    interval: [expect.closeTo(0.17, 1), expect.closeTo(0.19, 1)],
  });
});

test('a timeline holds a whole step, where a lap is one layer of it', () => {
  const step = ['embed', 'norm', 'attend', 'mix', 'norm', 'attend', 'mix'];
  const run = () => Array.from({ length: 20 }, () => step.map((name) => ({ name, ns: 50_000 }))).flat();
  const events = verdictOn(jobOf(2, run), jobOf(2, run)).loops?.[0].after.timeline?.events ?? [];
  expect(events.map(({ kernel }) => kernel).sort()).toEqual(step.toSorted());
});
