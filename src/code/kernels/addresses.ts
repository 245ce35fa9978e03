// The only addresses in GPU code: s_getpc_b64, then s_add_u32 and s_addc_u32 with the distance as their literals.

export interface Reference {
  /** Where the two halves of the distance stand, in bytes from the start of the code. */
  lowAt: number;
  highAt: number;
  /** What the distance is from, and where it leads. */
  from: number;
  to: number;
}

/** s_getpc_b64 without its register: on gfx9, gfx10, and gfx11 and later. */
const GET_PC = new Set([0xbe801c00, 0xbe801f00, 0xbe804700]);
const [ADD, ADD_WITH_CARRY] = [0x8000ff00, 0x8200ff00];
/** RDNA puts a sign extension and waits in between. */
const MOST_BYTES_BETWEEN = 12;

/** Where the literal of this addition to a register stands, if the addition comes soon. */
function literalOf(code: Buffer, from: number, addition: number, register: number): number | undefined {
  const word = addition + register * 0x10001;
  for (let at = from; at <= from + MOST_BYTES_BETWEEN && at + 8 <= code.length; at += 4) {
    if (code.readUInt32LE(at) === word) return at + 4;
  }
  return undefined;
}

/** Three words that must agree on a register do not occur by chance, so this needs no decoder. */
export function referencesIn(code: Buffer): Reference[] {
  const references: Reference[] = [];
  for (let at = 0; at + 4 <= code.length; at += 4) {
    if (code[at + 3] !== 0xbe) continue;
    const word = code.readUInt32LE(at);
    const register = (word >>> 16) & 0x7f;
    if (!GET_PC.has(word - register * 0x10000)) continue;
    const from = at + 4;
    const lowAt = literalOf(code, from, ADD, register);
    const highAt = lowAt && literalOf(code, lowAt + 4, ADD_WITH_CARRY, register + 1);
    if (!lowAt || !highAt) continue;
    references.push({ lowAt, highAt, from, to: from + code.readUInt32LE(lowAt) + 2 ** 32 * code.readInt32LE(highAt) });
  }
  return references;
}
