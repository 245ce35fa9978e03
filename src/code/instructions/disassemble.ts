// Instructions from llvm-objdump. It gets one new object with just the functions that are wanted, so its time does
// not grow with the library, and no listing holds an address.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder } from '../../system/temporary.ts';
import { FLAG, SECTION } from '../files/elf.ts';
import { writeElf } from '../files/write-elf.ts';
import { findTools, runTool } from '../tools.ts';

export interface Instruction {
  text: string;
  /** For a branch inside the function: the index of the instruction that it leads to. */
  target?: number;
}

/** Four s_nop, so that data at the end of one function cannot swallow the start of the next. */
const GAP = Buffer.from('000080bf'.repeat(4), 'hex');
const LINE = /^\s+(\S.*?)\s*\/\/ ([\dA-F]+): ([\dA-F]{8})/;
const BRANCH = /^s_c?branch\w* \d/;

interface Line {
  text: string;
  address: number;
  word: string;
}

function linked(lines: Line[]): Instruction[] {
  const indexes = new Map(lines.map(({ address }, index) => [address, index]));
  return lines.map(({ text, address, word }) => {
    if (!BRANCH.test(text)) return { text };
    const words = (Number.parseInt(word, 16) << 16) >> 16;
    return { text, target: indexes.get(address + 4 + 4 * words) };
  });
}

async function readWith<Result>(tool: string, file: string, sizes: number[], use: (code: Instruction[]) => Result) {
  const results: Result[] = [];
  let [start, lines, known, unknown] = [0, [] as Line[], 0, 0];
  const take = (output: string) => {
    const [, text, hex = '', word = ''] = LINE.exec(output) ?? [];
    const size = sizes[results.length];
    if (text === undefined || size === undefined) return;
    const address = Number.parseInt(hex, 16);
    if (address >= start + size) {
      results.push(use(linked(lines)));
      [start, lines] = [start + size + GAP.length, []];
    } else if (address >= start) {
      lines.push({ text, address, word });
      if (text.startsWith('.')) unknown++;
      else known++;
    }
  };
  const isDone = await runTool(tool, ['--disassemble', '--disassemble-zeroes', file], take);
  return isDone && results.length === sizes.length && known > unknown ? results : undefined;
}

/** What `use` makes of each function, or undefined if no llvm-objdump here knows the target. */
export function disassemble<Result>(
  functions: Buffer[],
  elfFlags: number,
  use: (code: Instruction[]) => Result,
): Promise<Result[] | undefined> {
  return inTemporaryFolder(async (folder) => {
    const file = join(folder, 'functions.o');
    const content = Buffer.concat(functions.flatMap((code) => [code, GAP]));
    const flags = FLAG.loaded | FLAG.executable;
    writeFileSync(file, writeElf(elfFlags, [{ name: '.text', type: SECTION.code, flags, content }]));
    const sizes = functions.map(({ length }) => length);
    for (const tool of findTools('llvm-objdump')) {
      const results = await readWith(tool, file, sizes, use);
      if (results) return results;
    }
    return undefined;
  });
}

/** Branches lead to numbered labels, which stay when instructions come and go between them. */
export function listingOf(code: Instruction[]): string {
  const targets = [...new Set(code.flatMap(({ target }) => target ?? []))].sort((a, b) => a - b);
  const labels = new Map(targets.map((target, number) => [target, `.L${number}`]));
  const lines = code.map(({ text, target }, index) => {
    const instruction = target === undefined ? text : text.replace(/\d+$/, labels.get(target) ?? '');
    return `${labels.has(index) ? `${labels.get(index)}:\n` : ''}  ${instruction}\n`;
  });
  return lines.join('');
}
