// A kernel's disassembly as a profile stores it: deflated to about a sixth, in base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** About 100,000 instructions. Nobody reads a longer diff, and a stored listing must not unpack without bound. */
const LONGEST_LISTING = 4 * 2 ** 20;

export function packListing(text: string): string | undefined {
  if (text.length > LONGEST_LISTING) return undefined;
  return `${text.length}:${Buffer.from(deflateSync(strToU8(text, true))).toString('base64')}`;
}

/** Undefined if it is damaged, which costs a diff and no verdict. */
export function unpackListing(packed: string): string | undefined {
  const [length, base64 = ''] = packed.split(':');
  try {
    const out = new Uint8Array(Math.min(Number(length), LONGEST_LISTING));
    return strFromU8(inflateSync(Buffer.from(base64, 'base64'), { out }), true);
  } catch {
    return undefined;
  }
}

/** Any edit renumbers registers and labels, and unrolling repeats an instruction with others. */
export const withoutRegisters = (text: string) =>
  text.replace(/\b([vsa])(?:\d+|\[\d+:\d+\])|(\.L)\d+/g, (_, file, label) => file ?? label);
