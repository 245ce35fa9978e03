// A code object's functions without their addresses, and what each refers to.
import { createHash } from 'node:crypto';
import { entry } from '../../collections.ts';
import { type Elf, type ElfSymbol, FLAG, type Relocation, type Section, SYMBOL } from '../files/elf.ts';
import { referencesIn } from './addresses.ts';

/** A function, or a variable, which matters for the functions that it may point to. */
export interface Node {
  /** With every distance to something outside it set to 0. Empty for a variable. */
  code: Buffer;
  digest: string;
  /** `start` is absent where the target is in another file. */
  links: { start?: number; offset: number }[];
}

interface Extent {
  address: number;
  size: number;
  section?: Section;
}

/** s_nop, s_code_end and zeros fill the space up to the next function. */
const PADDING = new Set([0xbf800000, 0xbf9f0000, 0]);
const POINTER_BYTES = 8;

/** How many of the sorted items start at or before the address. */
function countUpTo(sorted: { address: number }[], address: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.address ?? 0) <= address) low = middle + 1;
    else high = middle;
  }
  return low;
}

function holding<Item extends Extent>(sorted: Item[], address: number): Item | undefined {
  const last = sorted[countUpTo(sorted, address) - 1];
  return last && address < last.address + last.size ? last : undefined;
}

/** Each ends at the next, at the latest. Assembly often gives no size, and aliases share an address. */
function withoutOverlaps(extents: Extent[]): Extent[] {
  const sorted = extents.toSorted((a, b) => a.address - b.address || a.size - b.size);
  return sorted
    .map(({ address, size, section }, at) => {
      const end = Math.min(sorted[at + 1]?.address ?? Infinity, section ? section.address + section.size : Infinity);
      return { address, section, size: Math.min(size || Infinity, end - address) };
    })
    .filter(({ size }) => size > 0);
}

function withoutPadding(code: Buffer): Buffer {
  let end = code.length - (code.length % 4);
  while (end > 0 && PADDING.has(code.readUInt32LE(end - 4))) end -= 4;
  return code.subarray(0, end);
}

export const isCode = (section: Section | undefined) => ((section?.flags ?? 0) & FLAG.executable) !== 0;

export class CallGraph {
  private readonly extents: Extent[];
  private readonly relocations: Relocation[];
  private readonly nodes = new Map<number, Node>();

  /** `entries` are the kernels' symbols, which hand-written code may not mark as functions. */
  constructor(
    private readonly elf: Elf,
    entries: ElfSymbol[],
  ) {
    const isExtent = ({ type, section, size }: ElfSymbol) =>
      isCode(section) ? type === SYMBOL.function : type === SYMBOL.object && section !== undefined && size > 0;
    const named = withoutOverlaps([...entries, ...elf.symbols().filter(isExtent)]);
    this.relocations = elf.relocations();
    this.extents = withoutOverlaps([...named, ...this.unnamedFunctions(named)]);
  }

  /** Stripping removes the symbols of callees, which then start wherever something points. */
  private unnamedFunctions(named: Extent[]): Extent[] {
    const text = this.elf.sections.filter(isCode).sort((a, b) => a.address - b.address);
    const called = text.flatMap((section) =>
      referencesIn(this.elf.content(section).whole()).map(({ to }) => section.address + to),
    );
    const targets = this.elf.isLinked ? [...called, ...this.relocations.flatMap(({ target }) => target ?? [])] : [];
    return targets.flatMap((address) => {
      const section = holding(text, address);
      return section && !holding(named, address) ? { address, size: 0, section } : [];
    });
  }

  nodeAt(address: number): Node {
    return entry(this.nodes, address, () => {
      // What has no symbol may be a slot of the global offset table.
      const extent = holding(this.extents, address) ?? { address, size: POINTER_BYTES };
      return isCode(extent.section) ? this.functionNode(extent, extent.section as Section) : this.variableNode(extent);
    });
  }

  private linkTo(address: number | undefined): Node['links'][number] {
    if (address === undefined) return { offset: 0 };
    const start = holding(this.extents, address)?.address ?? address;
    return { start, offset: address - start };
  }

  private relocationsIn(address: number, size: number): Relocation[] {
    const { relocations } = this;
    return relocations.slice(countUpTo(relocations, address - 1), countUpTo(relocations, address + size - 1));
  }

  private variableNode({ address, size }: Extent): Node {
    const links = this.relocationsIn(address, size).map(({ target }) => this.linkTo(target));
    return { code: Buffer.alloc(0), digest: 'variable', links };
  }

  private functionNode({ address, size }: Extent, section: Section): Node {
    const stored = this.elf.content(section).read('a function', address - section.address, size);
    const code = Buffer.from(withoutPadding(stored));
    const links = referencesIn(code).flatMap(({ lowAt, highAt, from, to }) => {
      const [pending] = this.relocationsIn(address + lowAt, 1);
      if (!pending && to >= 0 && to < code.length) return [];
      code.writeUInt32LE(0, lowAt);
      code.writeUInt32LE(0, highAt);
      // A relocation counts from the literal, and the instruction from s_getpc_b64.
      return this.linkTo(pending ? pending.target && pending.target - (lowAt - from) : address + to);
    });
    return { code, digest: createHash('sha256').update(code).digest('base64'), links };
  }
}
