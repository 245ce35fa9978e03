// What a comment of ours remembers, hidden in its first line.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import type { Label, PullState } from './pulls.ts';
import { type Shown, shownSchema } from './shown.ts';

const writerSchema = v.object({
  /** Of the workflow, job and workload. */
  key: v.string(),
  /** Of the step, and its job's place in a matrix. Release 1.0 wrote none. */
  place: v.optional(v.string()),
  /** These two tell apart the callers of one reusable workflow. The GPU is absent after an error. */
  inputs: v.optional(v.string()),
  gpu: v.optional(v.string()),
  head: v.string(),
  run: v.number(),
  attempt: v.number(),
});

const stateSchema = v.object({
  ...writerSchema.entries,
  shown: shownSchema,
  /** The results themselves, so that a label needs no new measurement. */
  saved: v.optional(v.unknown()),
  /** What was on show when `label` was added or, with no label, from `since` until `shown` replaced it. */
  earlier: v.optional(
    v.object({
      label: v.optional(v.object({ addedAt: v.optional(v.number()) })),
      since: v.optional(v.number()),
      shown: shownSchema,
    }),
  ),
});

export type Writer = v.InferOutput<typeof writerSchema>;
type CommentState = v.InferOutput<typeof stateSchema>;

export interface OwnComment extends CommentState {
  id: number;
  updatedAt?: number;
}

export function encodeState(state: CommentState): string {
  return `<!-- rocprof-gate ${deflateRawSync(JSON.stringify(state)).toString('base64')} -->\n`;
}

/** Only the very start counts, where no text of a workload's can stand. */
export function decodeState(body: string): CommentState | undefined {
  const [, encoded] = /^<!-- rocprof-gate (\S+) -->/.exec(body) ?? [];
  if (!encoded) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength: 64 << 20 });
    return v.parse(stateSchema, JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}

/** What the comment had on show when the label was added. */
export function shownAt({ updatedAt, shown, earlier }: OwnComment, { addedAt }: Label): Shown {
  // With no times to go by, the order is still known: each version notes whether the label was there before it.
  if (addedAt === undefined || updatedAt === undefined) {
    const wasAddedAgain = addedAt !== undefined && addedAt > (earlier?.label?.addedAt ?? addedAt);
    return earlier?.label && !wasAddedAgain ? earlier.shown : shown;
  }
  if (earlier?.label?.addedAt === addedAt) return earlier.shown;
  if (addedAt >= updatedAt) return shown;
  if (earlier?.label) return earlier.label.addedAt === undefined ? earlier.shown : [];
  return earlier?.since !== undefined && addedAt >= earlier.since ? earlier.shown : [];
}

/** What a comment's next version must remember. `pull` is absent if it could not be read. */
export function remembered(comment: OwnComment | undefined, pull?: PullState): CommentState['earlier'] {
  const known = comment?.earlier?.label;
  const label = pull ? pull.label && { addedAt: pull.label.addedAt ?? known?.addedAt } : known;
  if (label) return { label, shown: comment ? shownAt(comment, label) : [] };
  // The label may be added between our reading it and our writing.
  return comment && { since: comment.updatedAt, shown: comment.shown };
}
