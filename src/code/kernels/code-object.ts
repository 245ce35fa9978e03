// The kernels of one code object, each with its fingerprint.
import { createHash } from 'node:crypto';
import { entry } from '../../collections.ts';
import { Bytes, checkSize, Damaged } from '../files/bytes.ts';
import { Elf, type ElfSymbol } from '../files/elf.ts';
import { CallGraph, isCode, type Node } from './call-graph.ts';
import { type Declared, readMetadata } from './metadata.ts';

export interface CompiledKernel extends Declared {
  fingerprint: string;
  /** The kernel's own code, then its callees'. */
  functions: Node[];
  /** Of its code object. They tell a disassembler the target. */
  elfFlags: number;
}

/** Where a kernel's descriptor says how floats round and whether denormals are flushed. */
const FLOAT_MODE = { at: 48, mask: 0xff000 };

export const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Numbers functions in the order in which they are reached, so that neither names nor addresses count. */
function reachedFrom(graph: CallGraph, start: number): { nodes: Node[]; outline: string } {
  const numbers = new Map([[start, 0]]);
  const nodes: Node[] = [];
  let outline = '';
  for (const address of numbers.keys()) {
    const node = graph.nodeAt(address);
    nodes.push(node);
    outline += `\n${node.digest}`;
    for (const { start: target, offset } of node.links) {
      outline += ` ${target === undefined ? '' : entry(numbers, target, () => numbers.size)}+${offset}`;
    }
  }
  return { nodes, outline };
}

export class CodeObject {
  readonly target: string;
  readonly declared: Declared[];
  private readonly elf: Elf;

  constructor(bytes: Bytes) {
    this.elf = new Elf(Bytes.of(bytes.whole()));
    ({ target: this.target, kernels: this.declared } = readMetadata(this.elf));
  }

  private floatMode(descriptor: ElfSymbol | undefined): number {
    if (!descriptor?.section) return 0;
    const at = descriptor.address - descriptor.section.address + FLOAT_MODE.at;
    return this.elf.content(descriptor.section).read("a kernel's descriptor", at, 4).readUInt32LE() & FLOAT_MODE.mask;
  }

  kernels(wanted = this.declared): CompiledKernel[] {
    if (wanted.length === 0) return [];
    const needed = new Set(this.declared.flatMap(({ symbol }) => [symbol, `${symbol}.kd`]));
    const symbols = new Map<string, ElfSymbol>();
    for (const symbol of this.elf.symbols()) {
      const name = symbol.section ? symbol.name() : '';
      if (needed.has(name)) symbols.set(name, symbol);
    }
    const entryOf = ({ symbol }: Declared) => {
      const found = symbols.get(symbol);
      if (found && isCode(found.section)) return found;
      throw new Damaged(`the kernel ${symbol.slice(0, 200)} has no code`);
    };
    const graph = new CallGraph(this.elf, this.declared.map(entryOf));
    let calls = 0;
    return wanted.map((kernel) => {
      const { nodes, outline } = reachedFrom(graph, entryOf(kernel).address);
      for (const { links } of nodes) calls += links.length;
      checkSize('calls', calls);
      const mode = this.floatMode(symbols.get(`${kernel.symbol}.kd`));
      return {
        ...kernel,
        fingerprint: digestOf(`${kernel.ldsBytes} ${mode}${outline}`),
        functions: nodes.filter(({ code }) => code.length > 0),
        elfFlags: this.elf.flags,
      };
    });
  }
}
