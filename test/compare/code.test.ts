// What captured machine code does for the verdict on a measurement.
import { expect, test } from 'vitest';
import type { KernelCode } from '../../src/profile/code.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { blamed, changed, job, PROGRAM, type Step, slowed, verdictOn } from '../support/workloads.ts';

const FIGURES = { vgprs: 32, agprs: 0, sgprs: 16, ldsBytes: 0, scratchBytes: 0, spills: 0 };

/** A kernel's fingerprint is its name, unless `own` gives another. */
function withCode(profile: Profile, own: Record<string, Partial<KernelCode>> = {}): Profile {
  const code = profile.launches.map(({ kernel }) => [kernel, { ...FIGURES, fingerprint: kernel, ...own[kernel] }]);
  return { ...profile, code: Object.fromEntries(code) };
}

test('changed code settles a doubt sooner than identical code, and never later', () => {
  const many = Array.from(
    { length: 20 },
    (_, at): Step => ({ name: `kernel${String.fromCharCode(97 + at)}`, ns: 100_000 }),
  );
  const baseline = withCode(job(many, { noise: 0.03, seed: 1 }));
  const outcomes = Array.from({ length: 10 }, (_, step) => {
    const slower = job(slowed('kernelc', 1.03 + step / 100, many), { noise: 0.03, seed: 2 });
    const blocks = (fingerprint: string) =>
      blamed(verdictOn(baseline, withCode(slower, { kernelc: { fingerprint } }))).length;
    return blocks('other') - blocks('kernelc');
  });
  expect(new Set(outcomes)).toEqual(new Set([0, 1]));
});

test('identical code excuses nothing, and points elsewhere', () => {
  const { verdict, findings } = verdictOn(withCode(job()), withCode(job(slowed('transpose', 1.3))));
  const { causes } = findings.find(({ kernel }) => kernel === 'transpose') ?? {};
  expect([verdict, causes]).toEqual([
    'regression',
    [{ metric: 'code', text: expect.stringContaining('the data, the launch or the card') }],
  ]);
});

test('fingerprints pair kernels whose names and order say otherwise', () => {
  const alike: Step[] = [...PROGRAM, { name: 'first', ns: 90_000 }, { name: 'second', ns: 90_000 }];
  const renamed = changed(
    'second',
    () => ({ name: 'y' }),
    changed('first', () => ({ name: 'x' }), alike),
  );
  const candidate = withCode(job(renamed), { x: { fingerprint: 'second' }, y: { fingerprint: 'first' } });
  const { kernels } = verdictOn(withCode(job(alike)), candidate);
  expect(kernels.find(({ name }) => name === 'x')).toMatchObject({ before: { name: 'second' }, codeChanged: false });
});

test('a slower kernel gets its causes from the mix, or a word on what could not be looked for', () => {
  const mix = { instructions: 100, matrix: 16, loads: 4, loadBytes: 64 };
  const judged = (after?: KernelCode['mix']) =>
    verdictOn(
      withCode(job(), { reduce: { mix } }),
      withCode(job(slowed('reduce', 2)), { reduce: { fingerprint: 'new', mix: after } }),
    );
  const { findings, warnings } = judged({ instructions: 300, loads: 16, loadBytes: 64 });
  expect(findings.find(({ kernel }) => kernel === 'reduce')?.causes.map(({ metric }) => metric)).toEqual([
    'matrix',
    'loadWidth',
  ]);
  expect([warnings, judged().warnings]).toEqual([[], [expect.stringContaining('llvm-objdump')]]);
});
