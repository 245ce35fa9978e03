// From compiled kernels to what a profile keeps of them.
import { compareText, groupBy, sumBy } from '../collections.ts';
import type { KernelCode } from '../profile/code.ts';
import { packListing } from '../profile/listing.ts';
import { addCounts } from '../profile/merge-code.ts';
import type { Mix } from '../profile/mix.ts';
import { disassemble, listingOf } from './instructions/disassemble.ts';
import { mixOf } from './instructions/mix.ts';
import type { Node } from './kernels/call-graph.ts';
import type { CompiledKernel } from './kernels/code-object.ts';

/** llvm-objdump takes some seconds for this much. */
const MOST_DISASSEMBLED_BYTES = 8 * 2 ** 20;
/** What listings may add to a stored profile. */
const STORED_LISTING_BYTES = 2 ** 17;
const SCRATCH_IN_BUFFERS = /^gfx(90|10)/;

export const tightestFirst = (a: CompiledKernel, b: CompiledKernel) =>
  b.scratchBytes - a.scratchBytes ||
  b.spills - a.spills ||
  b.vgprs - a.vgprs ||
  b.ldsBytes - a.ldsBytes ||
  compareText(a.fingerprint, b.fingerprint);

export function figuresOf({ fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills }: CompiledKernel) {
  return { fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills };
}

/** In order, each item that still fits. */
function within<Item>(budget: number, items: Item[], sizeOf: (item: Item) => number): Item[] {
  let left = budget;
  return items.filter((item) => {
    const size = sizeOf(item);
    if (size > left) return false;
    left -= size;
    return true;
  });
}

/** The mix and listing of as many kernels as the limits allow, which go to the earliest. */
export async function readInstructions(kernels: CompiledKernel[], target: string, listingBytes = STORED_LISTING_BYTES) {
  const read = new Map<CompiledKernel, Pick<KernelCode, 'mix' | 'listing'>>();
  const bytesOf = ({ functions }: CompiledKernel) => sumBy(functions, ({ code }) => code.length);
  const chosen = within(MOST_DISASSEMBLED_BYTES, kernels, bytesOf);
  const hasScratchBuffer = ({ scratchBytes }: CompiledKernel) => scratchBytes > 0 && SCRATCH_IN_BUFFERS.test(target);

  const parts = new Map<Node, { mix: Mix; listing: string }>();
  for (const [withBuffer, alike] of groupBy(chosen, hasScratchBuffer)) {
    const functions = [...new Set(alike.flatMap((kernel) => kernel.functions))];
    const results = await disassemble(
      functions.map(({ code }) => code),
      alike[0]?.elfFlags ?? 0,
      (code) => ({ mix: mixOf(code, withBuffer), listing: listingOf(code) }),
    );
    if (!results) return read;
    for (const [at, result] of results.entries()) parts.set(functions[at] as Node, result);
  }

  let left = listingBytes;
  for (const kernel of chosen) {
    const own = kernel.functions.flatMap((node) => parts.get(node) ?? []);
    // A listing packs to about the size of its code, so most of those that cannot fit are never packed.
    const text = bytesOf(kernel) < 4 * left && own.map(({ listing }, at) => (at ? `callee:\n${listing}` : listing));
    const listing = text ? packListing(text.join('')) : undefined;
    const fits = listing !== undefined && listing.length <= left;
    left -= fits ? listing.length : 0;
    read.set(kernel, { mix: addCounts(own.map(({ mix }) => mix)), listing: fits ? listing : undefined });
  }
  return read;
}
