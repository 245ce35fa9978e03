// What a comment of ours remembers, hidden in its first line.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { type Shown, shownSchema } from './shown.ts';

const writerSchema = v.object({
  /** The same for every job that could be the comment's next writer. */
  key: v.string(),
  leg: v.object({ job: v.string(), inputs: v.string() }),
  /** Absent after an error. */
  gpu: v.optional(v.string()),
  head: v.string(),
  run: v.number(),
  attempt: v.number(),
  /** One step of one job in one attempt. */
  execution: v.string(),
});

const stateSchema = v.object({
  ...writerSchema.entries,
  shown: shownSchema,
  /** What was on show when the label was added or, with no label, from `since` until `shown` replaced it. */
  earlier: v.optional(
    v.object({ labelledAt: v.optional(v.number()), since: v.optional(v.number()), shown: shownSchema }),
  ),
});

export type Writer = v.InferOutput<typeof writerSchema>;
type CommentState = v.InferOutput<typeof stateSchema>;

export interface OwnComment extends CommentState {
  id: number;
  updatedAt: number;
}

export function encodeState(state: CommentState): string {
  return `<!-- rocprof-gate ${deflateRawSync(JSON.stringify(state)).toString('base64')} -->\n`;
}

/** Only the very start counts, where no text of a workload's can stand. */
export function decodeState(body: string): CommentState | undefined {
  const [, encoded] = /^<!-- rocprof-gate (\S+) -->/.exec(body) ?? [];
  if (!encoded) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength: 1 << 20 });
    return v.parse(stateSchema, JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}

export function shownAt({ updatedAt, shown, earlier }: OwnComment, labelledAt: number): Shown {
  if (earlier?.labelledAt === labelledAt) return earlier.shown;
  if (labelledAt >= updatedAt) return shown;
  return earlier?.since !== undefined && labelledAt >= earlier.since ? earlier.shown : [];
}

/** What a comment's next version must remember. `pull` is absent if the label could not be read. */
export function remembered(comment: OwnComment | undefined, pull?: { labelledAt?: number }): CommentState['earlier'] {
  const labelledAt = pull ? pull.labelledAt : comment?.earlier?.labelledAt;
  if (labelledAt !== undefined) return { labelledAt, shown: comment ? shownAt(comment, labelledAt) : [] };
  // The label may be added between our reading it and our writing.
  return comment && { since: comment.updatedAt, shown: comment.shown };
}
