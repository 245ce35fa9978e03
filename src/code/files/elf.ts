// As much of 64-bit little-endian ELF as finding and reading GPU code takes.
import { roundUp } from '../../collections.ts';
import { type Bytes, Damaged, i64, u64 } from './bytes.ts';

export const AMDGPU_MACHINE = 224;
export const METADATA_NOTE = { owner: 'AMDGPU', type: 32 };
export const SECTION = { code: 1, symbols: 2, strings: 3, relocations: 4, note: 7, empty: 8, dynamicSymbols: 11 };
export const FLAG = { loaded: 2, executable: 4 };
export const SYMBOL = { object: 1, function: 2 };
export const SIZE = { header: 64, section: 64, symbol: 24, relocation: 24 };

const RELOCATABLE = 1;
/** From here up, a section's number is a code, such as that of an absolute symbol. */
const RESERVED_SECTIONS = 0xff00;
const LONGEST_NAME = 1 << 18;

export interface Section {
  nameAt: number;
  type: number;
  flags: number;
  address: number;
  offset: number;
  size: number;
  link: number;
  info: number;
}

export interface ElfSymbol {
  name(): string;
  type: number;
  /** Absent where the symbol is undefined or absolute. */
  section?: Section;
  address: number;
  size: number;
}

export interface Relocation {
  address: number;
  /** Absent for a symbol that another file defines. */
  target?: number;
}

function records<Item>(table: Buffer, size: number, read: (at: number) => Item): Item[] {
  return Array.from({ length: Math.floor(table.length / size) }, (_, index) => read(index * size));
}

function textAt(strings: Buffer, at: number): string {
  const rest = strings.subarray(at, at + LONGEST_NAME);
  return rest.toString('utf8', 0, Math.max(0, rest.indexOf(0)));
}

export class Elf {
  readonly flags: number;
  readonly sections: Section[];
  readonly isLinked: boolean;
  private readonly namesIn: number;
  private readonly symbolTables = new Map<Section, ElfSymbol[]>();

  constructor(private readonly bytes: Bytes) {
    const header = bytes.read('the ELF header', 0, SIZE.header);
    if (header.readUInt16LE(4) !== 0x0102) throw new Damaged('it is not 64-bit little-endian ELF');
    this.isLinked = header.readUInt16LE(16) !== RELOCATABLE;
    this.flags = header.readUInt32LE(48);

    const tableAt = u64(header, 40);
    if (tableAt === 0) throw new Damaged('it has no section table');
    // Counts that do not fit the header stand in the first section.
    const [first] = this.readSections(tableAt, 1) as [Section];
    this.sections = this.readSections(tableAt, header.readUInt16LE(60) || first.size);
    this.namesIn = header.readUInt16LE(62) < RESERVED_SECTIONS ? header.readUInt16LE(62) : first.link;
    const stored = this.sections.reduce((sum, { type, size }) => sum + (type && type !== SECTION.empty ? size : 0), 0);
    if (stored > bytes.size) throw new Damaged('its sections are larger than it is');
  }

  private readSections(tableAt: number, count: number): Section[] {
    const table = this.bytes.read('the section table', tableAt, count * SIZE.section);
    return records(table, SIZE.section, (at) => ({
      nameAt: table.readUInt32LE(at),
      type: table.readUInt32LE(at + 4),
      flags: table.readUInt32LE(at + 8),
      // Before linking every section starts at 0, and its place in the file tells it apart.
      address: u64(table, at + (this.isLinked ? 16 : 24)),
      offset: u64(table, at + 24),
      size: u64(table, at + 32),
      link: table.readUInt32LE(at + 40),
      info: table.readUInt32LE(at + 44),
    }));
  }

  content(section: Section | undefined): Bytes {
    if (!section) throw new Damaged('a section is missing');
    return this.bytes.slice('a section', section.offset, section.type === SECTION.empty ? 0 : section.size);
  }

  named(name: string): Section[] {
    const names = this.content(this.sections[this.namesIn]).whole();
    return this.sections.filter(
      ({ nameAt }) => names.toString('latin1', nameAt, nameAt + name.length + 1) === `${name}\0`,
    );
  }

  /** A stripped file keeps only the dynamic ones. */
  symbols(): ElfSymbol[] {
    const ofType = (wanted: number) => this.sections.find(({ type }) => type === wanted);
    return this.symbolsIn(ofType(SECTION.symbols) ?? ofType(SECTION.dynamicSymbols));
  }

  private symbolsIn(section: Section | undefined): ElfSymbol[] {
    if (!section?.type) return [];
    const known = this.symbolTables.get(section);
    if (known) return known;
    const table = this.content(section).whole();
    const strings = this.content(this.sections[section.link]).whole();
    const symbols = records(table, SIZE.symbol, (at): ElfSymbol => {
      const number = table.readUInt16LE(at + 6);
      const home = number > 0 && number < RESERVED_SECTIONS ? this.sections[number] : undefined;
      return {
        name: () => textAt(strings, table.readUInt32LE(at)),
        type: table.readUInt8(at + 4) & 15,
        section: home,
        address: u64(table, at + 8) + (this.isLinked ? 0 : (home?.address ?? 0)),
        size: u64(table, at + 16),
      };
    });
    this.symbolTables.set(section, symbols);
    return symbols;
  }

  /** Those that the loader or a later link applies to code and data, in the order of their addresses. */
  relocations(): Relocation[] {
    const all = this.sections.flatMap((section) => {
      const patched = this.isLinked ? section : this.sections[section.info];
      if (section.type !== SECTION.relocations || !patched || !(patched.flags & FLAG.loaded)) return [];
      const table = this.content(section).whole();
      const symbols = this.symbolsIn(this.sections[section.link]);
      return records(table, SIZE.relocation, (at): Relocation => {
        const number = table.readUInt32LE(at + 12);
        const base = number === 0 ? 0 : symbols[number]?.section && symbols[number].address;
        return {
          address: u64(table, at) + (this.isLinked ? 0 : patched.address),
          target: base === undefined ? undefined : base + i64(table, at + 16),
        };
      });
    });
    return all.sort((a, b) => a.address - b.address);
  }

  notes(owner: string, type: number): Buffer[] {
    const found: Buffer[] = [];
    for (const section of this.sections.filter((each) => each.type === SECTION.note)) {
      const content = this.content(section);
      for (let at = 0; at + 12 <= content.size; ) {
        const header = content.read('a note', at, 12);
        const dataAt = at + 12 + roundUp(header.readUInt32LE(0), 4);
        const data = content.slice('a note', dataAt, header.readUInt32LE(4));
        if (header.readUInt32LE(8) === type && content.has(`${owner}\0`, at + 12)) found.push(data.whole());
        at = dataAt + roundUp(data.size, 4);
      }
    }
    return found;
  }
}
