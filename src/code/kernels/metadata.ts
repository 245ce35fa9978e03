// What the compiler says of each kernel, in the code object's MessagePack note.
import { Decoder } from '@msgpack/msgpack';
import * as v from 'valibot';
import { Damaged } from '../files/bytes.ts';
import { type Elf, METADATA_NOTE } from '../files/elf.ts';
import { PROCESSOR_FLAGS, processorOf } from '../files/processors.ts';

const DEFAULT_MOST_WORK_ITEMS = 1024;
const USUAL_WORKGROUP = 256;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const kernelSchema = v.object({
  '.symbol': v.string(),
  '.vgpr_count': count,
  '.sgpr_count': count,
  '.agpr_count': v.optional(count, 0),
  '.vgpr_spill_count': v.optional(count, 0),
  '.sgpr_spill_count': v.optional(count, 0),
  '.group_segment_fixed_size': count,
  '.private_segment_fixed_size': count,
  '.max_flat_workgroup_size': v.optional(count, DEFAULT_MOST_WORK_ITEMS),
  '.reqd_workgroup_size': v.optional(v.tuple([count, count, count]), [0, 0, 0]),
});
const noteSchema = v.object({
  'amdhsa.target': v.optional(v.string(), ''),
  'amdhsa.kernels': v.optional(v.array(kernelSchema), []),
});

function declared(kernel: v.InferOutput<typeof kernelSchema>) {
  const [x, y, z] = kernel['.reqd_workgroup_size'];
  const bound = kernel['.max_flat_workgroup_size'];
  return {
    symbol: kernel['.symbol'].replace(/\.kd$/, ''),
    vgprs: kernel['.vgpr_count'],
    agprs: kernel['.agpr_count'],
    sgprs: kernel['.sgpr_count'],
    ldsBytes: kernel['.group_segment_fixed_size'],
    scratchBytes: kernel['.private_segment_fixed_size'],
    spills: kernel['.vgpr_spill_count'] + kernel['.sgpr_spill_count'],
    // The default bound says nothing of how the kernel is launched.
    workgroup: x * y * z || (bound < DEFAULT_MOST_WORK_ITEMS ? bound : USUAL_WORKGROUP),
  };
}

export type Declared = ReturnType<typeof declared>;

/** The decoder allocates a list before it reads it, so a few kilobytes of nested lengths could take all memory. */
function decodeWithin(note: Buffer): unknown {
  const decoder = new Decoder();
  const openList = Reflect.get(decoder, 'pushArrayState').bind(decoder);
  let items = 0;
  Reflect.set(decoder, 'pushArrayState', (length: number) => {
    items += length;
    if (items > note.length) throw new RangeError('more items than bytes');
    openList(length);
  });
  return decoder.decode(note);
}

function parseNote(note: Buffer) {
  let decoded: unknown;
  try {
    decoded = decodeWithin(note);
  } catch {
    throw new Damaged('its kernel metadata is not MessagePack');
  }
  const parsed = v.safeParse(noteSchema, decoded, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Damaged(`its kernel metadata has no valid ${parsed.issues[0].path?.at(-1)?.key ?? 'map'}`);
}

/** Objects that were linked together keep a note each. */
export function readMetadata(elf: Elf): { target: string; kernels: Declared[] } {
  const notes = elf.notes(METADATA_NOTE.owner, METADATA_NOTE.type).map(parseNote);
  const flagged = [...PROCESSOR_FLAGS].find(([, flag]) => flag === (elf.flags & 0xff))?.[0];
  return {
    target: flagged ?? processorOf(notes[0]?.['amdhsa.target'] ?? '') ?? 'unknown',
    kernels: notes.flatMap((note) => note['amdhsa.kernels'].map(declared)),
  };
}
