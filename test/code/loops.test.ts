import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Instruction } from '../../src/code/instructions/disassemble.ts';
import { inLoops } from '../../src/code/instructions/loops.ts';

test('a rare path that jumps back is no loop', () => {
  const code = [
    { text: 's_cbranch_scc1', target: 3 },
    { text: 'v_add' },
    { text: 's_endpgm' },
    { text: 's_branch', target: 1 },
  ];
  expect(inLoops(code)).toEqual([false, false, false, false]);
});

test('an instruction is in a loop if it reaches itself by way of another', () => {
  const instruction = fc.oneof<fc.Arbitrary<Instruction>[]>(
    fc.record({ text: fc.constantFrom('v_add', 'v_add', 's_endpgm') }),
    fc.record({ text: fc.constantFrom('s_branch', 's_cbranch_scc1'), target: fc.nat(11) }),
  );
  const property = fc.property(fc.array(instruction, { minLength: 12, maxLength: 12 }), (code) => {
    const after = (at: number) => {
      const { text = 's_endpgm', target } = code[at] ?? {};
      return [target ?? [], text === 's_endpgm' || text === 's_branch' ? [] : at + 1].flat();
    };
    const reachesItself = (start: number) => {
      const reached = new Set(after(start).filter((at) => at !== start));
      for (const at of reached) for (const next of after(at)) reached.add(next);
      return reached.has(start);
    };
    expect(inLoops(code)).toEqual(code.map((_, at) => reachesItself(at)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
