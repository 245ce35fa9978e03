// What a comparison says of one kernel's machine code and samples.
import * as v from 'valibot';

const hotterSchema = v.object({
  /** The one that gained most, of those on this line. */
  instruction: v.string(),
  source: v.optional(v.string()),
  /** Its share of the kernel's samples. `before` is absent if the baseline has none. */
  before: v.optional(v.number()),
  after: v.number(),
  /** Why it mostly could not issue, such as WAITCNT. */
  stall: v.optional(v.string()),
});

export const codeChangeFields = {
  /** Whether the fingerprints differ. Absent unless both sides have code. */
  codeChanged: v.optional(v.boolean()),
  /** Hunks of a unified diff of the disassembly. */
  codeDiff: v.optional(v.string()),
  /** For a slower kernel: the lines, or else instructions, that gained most time. Without `before`, the hottest. */
  hotter: v.optional(v.array(hotterSchema)),
};

export type Hotter = v.InferOutput<typeof hotterSchema>;
export type CodeChange = v.InferOutput<v.ObjectSchema<typeof codeChangeFields, undefined>>;
