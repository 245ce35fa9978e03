import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.ts';
import { judge } from '../../src/compare/judge.ts';
import { readRun } from '../../src/formats/read.ts';
import { mergeProfiles } from '../../src/profile/merge.ts';
import { DEFAULTS } from '../support/profiles.ts';
import { corpus, hasCorpus, hasSqlite } from '../support/shared.ts';
import { READ } from '../support/show.ts';

const read = (path: string) => readRun(corpus(path), READ);
const runsIn = (folder: string) => Promise.all(readdirSync(corpus(folder)).map((run) => read(`${folder}/${run}`)));
const judged = async (folder: string, before: string, after: string) =>
  compare([await read(`${folder}/${before}`)], await read(`${folder}/${after}`), DEFAULTS);

/** Every way to put each run in the baseline, in the candidate or in neither. */
function* splits<Run>(runs: Run[], sides: number): Generator<[Run[], Run[]]> {
  for (let code = 0; code < sides ** runs.length; code++) {
    const on = (side: number) => runs.filter((_, at) => Math.floor(code / sides ** at) % sides === side);
    if (on(0).length > 0 && on(1).length > 0) yield [on(0), on(1)];
  }
}

describe.skipIf(!hasCorpus)('verdicts on recordings from AMD GPUs', () => {
  test.each(['vcopy-mi100', 'vcopy-mi200', 'vcopy-mi300a', 'vcopy-mi300x'])(
    'no split of the runs of %s is a regression',
    async (folder) => {
      const runs = await runsIn(folder);
      const verdictOf = ([before, after]: (typeof runs)[]) =>
        judge([mergeProfiles(...before)], mergeProfiles(...after), DEFAULTS).verdict;
      const pairs = runs.flatMap((a) => runs.filter((b) => b !== a).map((b) => [[a], [b]]));
      const verdicts = new Set([...splits(runs, 2), ...pairs].map(verdictOf));
      expect(verdicts).toContain('pass');
      expect(verdicts).not.toContain('regression');
    },
  );

  test.skipIf(!hasSqlite)('three repeats that drift by 11% are no regression', async () => {
    for (const [before, after] of splits(await runsIn('rocpd-repeat-mi300x'), 3)) {
      expect(['pass', 'inconclusive']).toContain(
        judge([mergeProfiles(...before)], mergeProfiles(...after), DEFAULTS).verdict,
      );
    }
  });

  test.each([
    ['compute-swizzle-mi325x', 'no_swizzle', 'swizzle'],
    ['v3-repeat-gfx950-large', 'hit_rate_counter_collection.csv', 'lds_conflict_counter_collection.csv'],
  ])('%s is no regression in either order', async (folder, first, second) => {
    expect(['pass', 'inconclusive']).toContain((await judged(folder, first, second)).verdict);
    expect(['pass', 'inconclusive']).toContain((await judged(folder, second, first)).verdict);
  });

  test('a rewrite that only adds scalar instructions raises no warning', async () => {
    const { verdict, findings } = await judged('compute-swizzle-mi325x', 'no_swizzle', 'swizzle');
    expect([verdict, findings.filter(({ level }) => level !== 'info')]).toEqual(['pass', []]);
  });

  test.skipIf(!hasSqlite)('a speed-up passes, and reversed it is a regression', async () => {
    const faster = await judged('rocpd-pair-mi300x', 'trace_20251121_0800', 'trace_20251126_0733');
    expect(faster).toMatchObject({ verdict: 'pass', findings: [{ kind: 'faster', change: expect.closeTo(-0.55, 1) }] });
    expect((await judged('rocpd-pair-mi300x', 'trace_20251126_0733', 'trace_20251121_0800')).verdict).toBe(
      'regression',
    );
  });

  test('a 29% slowdown blocks on one run a side, and bank conflicts that fell are not blamed', async () => {
    const { verdict, findings } = await judged('compute-pair-mi300x-rocm71', 'bmm1', 'bmm2');
    expect(verdict).toBe('regression');
    expect(findings[0]).toMatchObject({ level: 'fail', metric: 'time', change: expect.closeTo(0.29, 1) });
    expect(JSON.stringify(findings)).not.toMatch(/conflict/i);
  });

  test.skipIf(!hasSqlite)('a renamed kernel is one kernel', async () => {
    const { verdict, kernels } = await judged('rocpd-renamed-mi300x', 'bmm_20251215_0933', 'bmmIGLP_20251215_0933');
    expect(verdict).toBe('regression');
    expect(kernels[0]?.name).toContain('_IGLP');
    expect(kernels[0]?.before?.name).toContain('128x128x16<');
  });

  test.each([
    [
      'compute-bank-conflict-mi300x',
      'no_conflict_profile',
      'conflict_profile',
      'ldsConflictsPerAccess',
      /bank conflicts/,
    ],
    ['compute-coalescing-mi300x', 'coalesced_profile', 'uncoalesced_profile', 'l2Bytes', /uncoalesced/],
  ])('%s blocks on one dispatch a side, with its cause first', async (folder, before, after, metric, text) => {
    const { verdict, findings, kernels } = await judged(folder, before, after);
    expect(verdict).toBe('regression');
    expect(kernels).toHaveLength(1);
    expect(findings[0]?.causes[0]).toMatchObject({ metric, text: expect.stringMatching(text) });
  });

  test('another GPU is no baseline, and the warning says why', async () => {
    const { verdict, warnings, kernels } = await judged('.', 'vcopy-mi300a/path', 'vcopy-mi300x/path');
    expect(verdict).toBe('no-baseline');
    expect(warnings[0]).toContain('GPU model MI300A → MI300X');
    expect(kernels[0]?.before?.totalNs).toBeGreaterThan(0);
  });
});
