// The policy alone, on made-up profiles. check.test.ts has it with real git.
import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/compare/compare.ts';
import { loadSettings } from '../../../src/config/load.ts';
import { type Plan, Unmeasurable } from '../../../src/gate/base/builds.ts';
import { gatherEvidence } from '../../../src/gate/base/evidence.ts';
import type { Profile } from '../../../src/profile/profile.ts';
import { timed } from '../../support/github/timed.ts';

const settings = await loadSettings({}, {});
const FIGURES = { vgprs: 8, agprs: 0, sgprs: 8, ldsBytes: 0, scratchBytes: 0, spills: 0 };

/** `gemm`, with this fingerprint if any, beside two kernels at `others` µs. */
function build(gemm: number, fingerprint?: string, others = 1000): Profile {
  const code = fingerprint === undefined ? undefined : { gemm: { ...FIGURES, fingerprint } };
  return { ...timed({ gemm, copy: others, scan: others }), code };
}

interface Job {
  stored?: Profile;
  /** The stored baseline is of an older commit than the base, and that commit builds as this. */
  older?: Profile | 'broken';
  base: Profile;
  change: Profile;
  rebuilt?: Profile;
}

async function judge({ stored, older, base, change, rebuilt = change }: Job) {
  const built: string[] = [];
  const here = (profile: Profile) => ({ ...profile, job: 'this job' });
  const builds = {
    timeLeftMs: 1e6,
    uncommitted: async () => undefined,
    editedSince: async () => [],
    editedSourceOf: async () => undefined,
    async measureHere({ findHistory }: Plan) {
      await findHistory?.(change);
      return here(built.push('change') === 1 ? change : rebuilt);
    },
    async measureAt(commit: string) {
      built.push(commit);
      const profile = commit === 'base' ? base : older;
      if (profile === 'broken') throw new Unmeasurable('did not build.');
      return here({ ...(profile as Profile), commit });
    },
  };
  const evidence = await gatherEvidence({
    builds,
    settings,
    change: { commit: 'change', base: { commit: 'base' }, record: false },
    findHistory: async () => (stored ? [{ ...stored, commit: older ? 'older' : 'base' }] : []),
  });
  return { ...evidence, built, verdict: compare(evidence.history, evidence.profile, settings).verdict };
}

describe('a base as slow as the change', () => {
  test.for<[string, Profile, Profile, boolean]>([
    ['one kernel a little slower', build(1000), build(1080), true],
    ['one kernel a little slower, with the stored fingerprint', build(1000, 'a'), build(1080, 'a'), true],
    ['every kernel slower', build(1000), build(1250, undefined, 1250), true],
    ['one kernel a little slower, with another fingerprint', build(1000, 'a'), build(1080, 'b'), false],
    ['one kernel far slower', build(1000), build(1250), false],
    ['every kernel twice as slow', build(1000), build(2000, undefined, 2000), false],
  ])('with %s', async ([, stored, slow, isCard]) => {
    const { base, verdict, warnings } = await judge({ stored, base: slow, change: slow });
    expect([base?.decided, verdict === 'pass']).toEqual([isCard, isCard]);
    expect(warnings).toEqual(isCard ? undefined : [expect.stringContaining('stale cache')]);
  });

  test("with the change's shape and not the stored one is stale", async () => {
    const slow = build(1080);
    const reshaped = {
      ...slow,
      launches: slow.launches.map((each, at) => (at === 0 ? { ...each, workgroup: 64 } : each)),
    };
    expect(await judge({ stored: build(1000), base: reshaped, change: reshaped })).toMatchObject({
      base: { decided: false },
    });
  });

  test('is not given to main if the stored commit cannot confirm it', async () => {
    const slow = build(1500);
    expect(await judge({ stored: build(1000), older: 'broken', base: slow, change: slow })).toMatchObject({
      verdict: 'regression',
      warnings: [expect.stringMatching(/older.*did not build/)],
    });
  });

  test('is said to run the same code', async () => {
    const same = build(1000, 'a');
    expect(await judge({ base: same, change: same })).toMatchObject({ verdict: 'pass', base: { sameCode: true } });
  });
});

test("an unmeasured speed-up of main does not cover the change's slowdown", async () => {
  const job = { stored: build(1000), older: build(1000), base: build(500), change: build(750) };
  expect(await judge(job)).toMatchObject({ verdict: 'regression', built: ['change', 'base'] });
});

test('a base that was disturbed throughout does not clear the change', async () => {
  const slow = build(1080);
  const base = { ...slow, runs: slow.runs.map((run) => ({ ...run, disturbed: 'another process used the GPU' })) };
  expect(await judge({ stored: build(1000), base, change: slow })).toMatchObject({
    base: { decided: false },
    warnings: [expect.stringMatching(/disturbed in every run/)],
  });
});

test('a speed-up over a measured base costs no second build', async () => {
  const job = { stored: build(1000), base: build(1000), change: build(750) };
  expect(await judge(job)).toMatchObject({ verdict: 'pass', built: ['change'] });
});

test("runs of a rebuilt change that is still the base's binary do not count", async () => {
  const [base, slow] = [build(1000, 'a'), build(1500, 'b')];
  const change = { ...slow, runs: slow.runs.slice(0, 1) };
  const { profile, warnings } = await judge({ base, change, rebuilt: base });
  expect([profile.runs, warnings]).toEqual([change.runs, [expect.stringMatching(/ran the base's machine code/)]]);
});

test('a stale base never passes a slowdown in changed code that the stored baseline blocks', async () => {
  for (const gemm of [1040, 1060, 1100, 1200, 1400, 3000]) {
    for (const card of [0.95, 1, 1.08]) {
      for (const isUnmeasured of [false, true]) {
        const [stored, slow] = [build(1000, 'a'), build(gemm * card, 'b', 1000 * card)];
        const { verdict } = await judge({ stored, older: isUnmeasured ? slow : undefined, base: slow, change: slow });
        const alone = compare([stored], slow, settings).verdict;
        if (alone !== 'pass') expect([gemm, card, verdict]).toEqual([gemm, card, alone]);
      }
    }
  }
});
