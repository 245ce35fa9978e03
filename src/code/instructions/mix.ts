// Counts a function's instructions by class.
import { entry } from '../../collections.ts';
import type { Mix, MixClass } from '../../profile/mix.ts';
import type { Instruction } from './disassemble.ts';
import { inLoops } from './loops.ts';

const CLASSES: [MixClass, RegExp][] = [
  ['matrix', /^v_(mfma|smfmac|wmma|swmmac)/],
  ['scratch', /^scratch_/],
  ['loads', /^(global|flat|t?buffer)_load/],
  ['stores', /^(global|flat|t?buffer)_store/],
  ['atomics', /^(global|flat|buffer)_atomic/],
  ['lds', /^ds_/],
  ['waits', /^s_wait(cnt|_\w+cnt)/],
  ['barriers', /^s_barrier(_wait)?$/],
  ['toDouble', /^v_cvt_f64_f32/],
  ['divisions', /^v_div_fixup/],
  ['calls', /^s_(swappc|call)/],
];

/** A buffer access, with its address register or `off`, and its resource. */
const BUFFER_ACCESS = /^buffer_(?:load|store)\w+ [^,]+, ([^,]+), (s\[\d+:\d+\])/;

/** Bytes for each lane. */
function widthOf(opcode: string): number {
  const [, words, bits] = /dword(?:x(\d))?|_[biu](\d+)(?:_|$)/.exec(opcode) ?? [];
  if (bits) return Number(bits) / 8;
  return opcode.includes('byte') ? 1 : opcode.includes('short') ? 2 : 4 * Number(words ?? 1);
}

const opcodes = new Map<string, { kind?: MixClass; width: number }>();

function classify(text: string) {
  const [opcode = ''] = text.split(' ', 1);
  return entry(opcodes, opcode, () => ({
    kind: CLASSES.find(([, pattern]) => pattern.test(opcode))?.[0],
    width: widthOf(opcode),
  }));
}

/** Before gfx942, scratch is a buffer like any other. Only spills address one without a register. */
function scratchBuffers(code: Instruction[]): Set<string | undefined> {
  const accesses = code.map(({ text }) => BUFFER_ACCESS.exec(text));
  return new Set(['s[0:3]', ...accesses.flatMap((access) => (access?.[1] === 'off' ? [access[2]] : []))]);
}

export function mixOf(code: Instruction[], hasScratchBuffer: boolean): Mix {
  const mix: Mix = { instructions: code.length };
  const add = (kind: MixClass, amount = 1) => {
    mix[kind] = (mix[kind] ?? 0) + amount;
  };
  const buffers = hasScratchBuffer ? scratchBuffers(code) : undefined;
  let looping: boolean[] | undefined;
  for (const [index, { text }] of code.entries()) {
    const { kind, width } = classify(text);
    if (kind === 'scratch' || buffers?.has(BUFFER_ACCESS.exec(text)?.[2])) {
      looping ??= inLoops(code);
      add('scratch');
      if (looping[index]) add('scratchInLoops');
    } else if (kind) {
      add(kind);
      if (kind === 'loads') add('loadBytes', width);
      if (kind === 'stores') add('storeBytes', width);
    }
  }
  return mix;
}
