import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.ts';
import { loadSettings } from '../../src/config/load.ts';
import { withDrift } from '../../src/gate/drift.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { timed } from '../support/github/timed.ts';

const after = (steps: number): Profile => ({ ...timed({ gemm: 1000 * 1.01 ** steps }), commit: `c${steps}` });

/** Judges the change that leads to `steps` changes of +1%, where main has had `merged` of them. */
async function judged(merged: number, steps: number, driftSince?: string, isRecord = false) {
  const settings = await loadSettings({ driftSince }, {});
  const history = Array.from({ length: merged + 1 }, (_, step) => after(step));
  const profile = after(steps);
  const origin = driftSince === undefined ? undefined : [after(0)];
  return withDrift(compare(history, profile, settings), { origin, history, profile, settings, isRecord });
}

const upTo = (count: number) => Array.from({ length: count }, (_, step) => step);

test('changes of +1% are blocked once they have added up past the limit, and not before', async () => {
  const verdicts = await Promise.all(upTo(16).map(async (merged) => (await judged(merged, merged + 1, 'v1')).verdict));
  expect(verdicts.indexOf('regression') + 1).toBeGreaterThanOrEqual(10);
});

test.for([undefined, 'v1'])(
  'a change that adds nothing hears of no drift, and a record does (since %s)',
  async (since) => {
    for (const merged of upTo(25)) expect((await judged(merged, merged, since)).findings).toEqual([]);
    expect((await judged(24, 24, since, true)).findings).toContainEqual(expect.objectContaining({ kind: 'drift' }));
  },
);
