import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTarget, TARGET_NAMES, type Target } from '../../src/hardware/targets.ts';
import { pack, slotsUsed } from '../../src/measure/counters/pack.ts';
import { planGroups, planPasses } from '../../src/measure/counters/plan.ts';
import { selectCounters } from '../../src/measure/counters/selection.ts';
import {
  iterationOptions,
  kernelOptions,
  parseIterations,
  selectKernels,
} from '../../src/measure/rocprofv3/filters.ts';
import { scratch } from '../support/scratch.ts';

const fits = (pass: string[], target: Target) =>
  [...slotsUsed(pass, target)].every(([block, used]) => used <= (target.slots[block] ?? 0));

describe.each(TARGET_NAMES)('%s', (name) => {
  const target = findTarget(name) as Target;

  test('the full set takes 4 passes with the screen first, and the roofline 3', () => {
    const full = planPasses({ set: 'auto', names: [] }, name);
    const roofline = planPasses({ set: 'roofline', names: [] }, name);
    expect([full.length, roofline.length]).toEqual(name === 'gfx908' ? [2, 2] : [4, 3]);
    expect(full.filter(({ screens }) => screens)).toEqual([full[0]]);
    expect(full[0]?.counters).toEqual(expect.arrayContaining(target.screen));
    expect(full.flatMap(({ counters }) => counters)).toEqual(expect.arrayContaining(target.roofline));
    for (const { counters } of [...full, ...roofline]) {
      expect(counters.every((counter) => target.counters.has(counter)) && fits(counters, target)).toBe(true);
    }
    const waits = full.find(({ counters }) => counters.includes('SQ_WAVE_CYCLES'));
    expect(waits?.counters).toEqual(expect.arrayContaining(['SQ_WAIT_ANY', 'SQ_WAIT_INST_ANY']));
  });

  test('every group of a multiplexed pass fits with its witnesses, and together they hold the set', () => {
    const selection = { set: 'auto' as const, names: [] };
    const { witnesses = [], groups = [] } = planGroups(selection, name) ?? {};
    expect([witnesses.length, groups.length]).toEqual([2, name === 'gfx908' ? 2 : 5]);
    expect(groups.every((group) => fits([...witnesses, ...group], target))).toBe(true);
    const wanted = planPasses(selection, name).flatMap(({ counters }) => counters);
    expect([...witnesses, ...groups.flat()]).toEqual(expect.arrayContaining(wanted));
  });

  test('any list is packed whole, into passes that fit, and no fewer would do', () => {
    const names = [...target.counters.keys()];
    const overlapping = names.filter((each) => (target.counters.get(each)?.length ?? 0) > 1);
    const fitsIn = (left: string[], passes: string[][]): boolean =>
      left.length === 0 ||
      passes.some((pass, at) => {
        const grown = [...pass, ...left.slice(0, 1)];
        return fits(grown, target) && fitsIn(left.slice(1), passes.with(at, grown));
      });
    const lists = fc.oneof(
      fc.shuffledSubarray(names, { maxLength: 60 }),
      fc.shuffledSubarray(overlapping, { maxLength: 9 }),
    );
    fc.assert(
      fc.property(lists, (list) => {
        const passes = pack(
          list.map((each) => [each]),
          target,
        );
        expect(passes.flat().sort()).toEqual(list.toSorted());
        expect(passes.every((pass) => fits(pass, target))).toBe(true);
        if (list.length <= 9 && passes.length > 1)
          expect(
            fitsIn(
              list,
              passes.slice(1).map(() => []),
            ),
          ).toBe(false);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('FETCH_SIZE and WRITE_SIZE share a pass on gfx90a only', () => {
  const passes = (target: string) => planPasses({ names: ['FETCH_SIZE', 'WRITE_SIZE'] }, target).length;
  expect(['gfx90a', 'gfx942', 'gfx950'].map(passes)).toEqual([1, 2, 2]);
});

test('on gfx950 FETCH_SIZE takes three slots that no other counter shares', () => {
  const passes = (...names: string[]) => planPasses({ names: ['FETCH_SIZE', ...names] }, 'gfx950').length;
  expect([passes('TCC_EA0_RDREQ_sum'), passes('TCC_EA0_RDREQ_sum', 'TCC_BUBBLE_sum')]).toEqual([1, 2]);
});

test("a rule's counter is collected even when nothing has moved", async () => {
  const rules = ['SQ_INSTS_LDS', 'percentOfRoof', 'hostCalls', 'time'].map((metric) => ({
    metric,
    level: 'fail' as const,
  }));
  const selection = await selectCounters({ counters: 'auto', rules });
  expect(selection.names).toEqual(['SQ_INSTS_LDS']);
  const screening = planPasses(selection, 'gfx942').filter(({ screens }) => screens);
  expect(screening.flatMap(({ counters }) => counters)).toContain('SQ_INSTS_LDS');
});

test.each([
  ['a.txt', '\uFEFFpmc: SQ_WAVES, TCC_HIT_sum # pmc: NOT_THIS\r\nrange:\r\npmc : FETCH_SIZE\r\n'],
  ['a.json', '\uFEFF{"jobs": [{"pmc": ["SQ_WAVES", "TCC_HIT_sum"]}, {}, {"pmc_groups": [["FETCH_SIZE"]]}]}'],
  ['b.YAML', 'jobs: [{ pmc: [SQ_WAVES, TCC_HIT_sum, FETCH_SIZE] }]'],
  ['a.yaml', 'jobs:\r\n  - pmc: SQ_WAVES TCC_HIT_sum\r\n  - pmc: [FETCH_SIZE]\r\n'],
])('reads the input file %s', async (counters, text) => {
  const { names } = await selectCounters({ counters, workingDirectory: scratch({ [counters]: text }) });
  expect(names).toEqual(['SQ_WAVES', 'TCC_HIT_sum', 'FETCH_SIZE']);
});

test('refuses a selection that cannot be meant', async () => {
  const folder = scratch({ 'empty.txt': '# nothing', 'filter.txt': 'pmc: SQ_WAVES\nkernel: gemm', 'bad.json': '[1' });
  const refusals = {
    ful: 'Did you mean full?',
    'none SQ_WAVES': 'counters has "SQ_WAVES"',
    '--pmc': 'counters has "--pmc"',
    [join(folder, 'absent.txt')]: 'does not exist',
    [join(folder, 'empty.txt')]: 'names no counter',
    [join(folder, 'filter.txt')]: 'set counter-kernels',
    [join(folder, 'bad.json')]: 'not a rocprofv3 input file',
  };
  for (const [counters, message] of Object.entries(refusals))
    await expect(selectCounters({ counters })).rejects.toThrow(message);
});

test('the kernel filter matches the selected names and no other', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab (*[\\.|$'), minLength: 1, maxLength: 5 });
  const names = fc.uniqueArray(
    fc.oneof(
      name,
      name.map((end) => 'x'.repeat(70) + end),
    ),
    { minLength: 2 },
  );
  fc.assert(
    fc.property(names, fc.nat(), (all, cut) => {
      const selected = all.slice(0, 1 + (cut % (all.length - 1)));
      const regex = new RegExp(kernelOptions(selected, all)[1] ?? '');
      expect(all.filter((each) => regex.test(each))).toEqual(selected);
    }),
    { seed: 1 },
  );
  expect(selectKernels(['gemm*', '!*_tail'], ['void ns::gemm<float>(int)', 'gemm_tail', 'copy'])).toEqual([
    'void ns::gemm<float>(int)',
  ]);
});

test('iteration ranges are checked', () => {
  expect(iterationOptions(parseIterations('[2 - 5], 8'))).toEqual(['--kernel-iteration-range', '[2-5]', '8']);
  for (const bad of ['0-3', '5-2', '1-9999999999', 'all', '2-', ' '])
    expect(() => parseIterations(bad)).toThrow('such as 2-5');
});
