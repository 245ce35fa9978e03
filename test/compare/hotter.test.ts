import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumBy } from '../../src/collections.ts';
import { hotterPlaces } from '../../src/compare/code/hotter.ts';
import type { Hotspot } from '../../src/profile/code.ts';
import { addSamples } from '../../src/profile/merge-code.ts';

const WAIT = 's_waitcnt vmcnt(0)';
const sampled = (...hotspots: Hotspot[]) => ({ total: sumBy(hotspots, ({ samples }) => samples), hotspots });
const at = (source: string | undefined, instruction: string, samples: number): Hotspot => ({
  source,
  instruction,
  samples,
  stalls: instruction === WAIT ? { WAITCNT: samples } : undefined,
});

test('finds the one line that gained, though every line moved and the checkout is elsewhere', () => {
  const before = sampled(
    at('/a/k.hip:10', WAIT, 3000),
    at('/a/k.hip:12', 'v_add_f32 v1, v2, v3', 4000),
    at('/a/k.hip:14', WAIT, 3000),
  );
  const after = sampled(
    at('/b/k.hip:14', WAIT, 3000),
    at('/b/k.hip:16', 'v_add_f32 v7, v8, v9', 4000),
    at('/b/k.hip:18', WAIT, 8000),
  );
  expect(hotterPlaces(before, after, 0.5)).toEqual([
    { instruction: WAIT, source: '/b/k.hip:18', before: expect.closeTo(0.3), after: 8 / 15, stall: 'WAITCNT' },
  ]);
});

test('without line information compares instructions, whatever their registers', () => {
  const before = sampled(at(undefined, 'ds_read_b32 v1, v0', 500), at(undefined, WAIT, 500));
  const after = sampled(at('k.hip:3', 'ds_read_b32 v5, v4', 1500), at('k.hip:4', WAIT, 500));
  expect(hotterPlaces(before, after, 1)).toMatchObject([
    { instruction: 'ds_read_b32 v5, v4', before: 0.5, after: 0.75 },
  ]);
});

test('claims nothing from a handful of samples, and gives the hottest where the baseline has none', () => {
  const few = sampled(at('k.hip:1', WAIT, 4), at('k.hip:2', 's_endpgm', 1));
  expect(hotterPlaces(sampled(at('k.hip:1', WAIT, 2), at('k.hip:2', 's_endpgm', 3)), few, 0.2)).toEqual([]);
  expect(hotterPlaces(undefined, few, 0.2)).toMatchObject([{ source: 'k.hip:1', after: 0.8 }, { source: 'k.hip:2' }]);
});

test('moving lines makes nothing hotter', () => {
  const line = fc.record({
    instruction: fc.constantFrom(WAIT, 's_barrier', 'v_mov_b32 v0, v1'),
    samples: fc.integer({ min: 1, max: 9000 }),
    gap: fc.nat(2),
  });
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 12 }), (lines) => {
    let moved = 0;
    const before = lines.map(({ instruction, samples }, index) => at(`k.hip:${index + 1}`, instruction, samples));
    const after = lines.map(({ instruction, samples, gap }) => {
      moved += gap + 1;
      return at(`k.hip:${moved}`, instruction, samples);
    });
    expect(hotterPlaces(sampled(...before), sampled(...after), 0)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a line that is spread over many unrolled instructions survives the cut', () => {
  const unrolled = Array.from({ length: 300 }, (_, register) => at('k.hip:1', `v_mov_b32 v${register}, 0`, 1));
  const others = Array.from({ length: 150 }, (_, line) => at(`k.hip:${line + 2}`, WAIT, 2));
  const { total, hotspots } = addSamples([sampled(...unrolled, ...others)]);
  expect([total, hotspots.length, hotspots[0]]).toMatchObject([600, 100, { source: 'k.hip:1', samples: 300 }]);
});
