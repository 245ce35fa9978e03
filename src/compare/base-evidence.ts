// With `build`: which evidence decided, and the slowdowns that are not the change's own.
import * as v from 'valibot';

const share = v.object({
  source: v.picklist([
    /** The commits after `from` up to `to`, which had no baseline. */
    'main',
    /** The upgrade from the version `from` to `to`. */
    'rocm',
    /** This card, beside the one that measured the commit `from`. */
    'card',
    /** The change from the commit `from` to `to`, where the verdict is about an upgrade too. */
    'code',
  ]),
  from: v.string(),
  to: v.string(),
  /** The worst finding of this share. Absent if it has none. */
  worst: v.optional(v.object({ kernel: v.nullable(v.string()), metric: v.string(), change: v.optional(v.number()) })),
});

export const baseEvidenceSchema = v.object({
  /** The base, if it was needed. */
  commit: v.optional(v.string()),
  /** The verdict rests on the base as built and measured in this job. Otherwise it rests on the stored baseline. */
  decided: v.boolean(),
  /** Every kernel of the two builds has one fingerprint. */
  sameCode: v.optional(v.boolean()),
  shares: v.array(share),
});

export type BaseEvidence = v.InferOutput<typeof baseEvidenceSchema>;
export type Share = BaseEvidence['shares'][number];
