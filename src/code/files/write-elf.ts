import { roundUp } from '../../collections.ts';
import { MAGIC } from '../magic.ts';
import { AMDGPU_MACHINE, SECTION, SIZE } from './elf.ts';

export interface NewSection {
  name: string;
  type: number;
  content: Buffer;
  flags?: number;
  /** The number of another section, counting from 1. */
  link?: number;
}

const HSA_ABI = 64;

/** A relocatable AMD GPU object. `flags` name its target. */
export function writeElf(flags: number, given: NewSection[]): Buffer {
  const names = ['', ...given.map(({ name }) => name), '.shstrtab', ''].join('\0');
  const sections = [...given, { name: '.shstrtab', type: SECTION.strings, content: Buffer.from(names) }];
  const table = Buffer.alloc(SIZE.section * (sections.length + 1));
  const contents = sections.map(({ content }) => Buffer.concat([content], roundUp(content.length, 8)));
  let offset = SIZE.header;
  sections.forEach((section, index) => {
    const at = SIZE.section * (index + 1);
    table.writeUInt32LE(names.indexOf(`\0${section.name}\0`) + 1, at);
    table.writeUInt32LE(section.type, at + 4);
    table.writeUInt32LE(section.flags ?? 0, at + 8);
    table.writeUInt32LE(offset, at + 24);
    table.writeUInt32LE(section.content.length, at + 32);
    table.writeUInt32LE(section.link ?? 0, at + 40);
    table.writeUInt32LE(section.type === SECTION.symbols ? SIZE.symbol : 0, at + 56);
    offset += contents[index]?.length ?? 0;
  });

  const header = Buffer.alloc(SIZE.header);
  header.write(MAGIC.elf, 'latin1');
  // 64 bits, little-endian, ELF version 1, code object version 5.
  header.set([2, 1, 1, HSA_ABI, 3], 4);
  header.writeUInt16LE(1, 16);
  header.writeUInt16LE(AMDGPU_MACHINE, 18);
  header.writeUInt32LE(1, 20);
  header.writeUInt32LE(offset, 40);
  header.writeUInt32LE(flags, 48);
  header.writeUInt16LE(SIZE.header, 52);
  header.writeUInt16LE(SIZE.section, 58);
  header.writeUInt16LE(sections.length + 1, 60);
  header.writeUInt16LE(sections.length, 62);
  return Buffer.concat([header, ...contents, table]);
}
