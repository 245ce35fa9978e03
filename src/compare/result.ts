import * as v from 'valibot';
import { baseEvidenceSchema } from './base-evidence.ts';
import { comparisonSchema, type Verdict } from './comparison.ts';

const optionalText = v.optional(v.string());

/** One workload's comparison or error. Every report renders a list of these. */
export const resultSchema = v.object({
  workload: v.string(),
  /** Tells apart the jobs of a matrix that share a workload name. */
  variant: optionalText,
  /** Exactly one of these two is set. */
  comparison: v.optional(comparisonSchema),
  error: optionalText,
  /** The regression is covered by the label. */
  accepted: v.optional(v.boolean()),
  /** The profile was stored as a baseline, which a regression then does not fail. */
  recorded: v.optional(v.boolean()),
  /** Commits between the base and the baseline that was used. */
  baselineDistance: v.optional(v.number()),
  /** With `build`. */
  base: v.optional(baseEvidenceSchema),
  /** Executions of the workload that this result cost. */
  executions: v.optional(v.number()),
  /** Facts from outside the comparison that are no cause for concern, such as who accepted a slowdown. */
  notes: v.optional(v.array(v.string())),
  /** This workload has baselines on this GPU model and none could be used, so it does not pass unjudged. */
  baselineLost: v.optional(v.boolean()),
  /** From outside the comparison, such as a pull request that changes its own rules. */
  warnings: v.array(v.string()),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type Outcome = Verdict | 'accepted' | 'error';

export const ACCEPT_LABEL = 'perf-accepted';

const WORST_FIRST: Outcome[] = ['error', 'regression', 'inconclusive', 'no-baseline', 'accepted', 'pass'];

export function outcomeOf({ comparison, accepted }: Result): Outcome {
  if (!comparison) return 'error';
  return accepted && comparison.verdict === 'regression' ? 'accepted' : comparison.verdict;
}

/** No results at all is an error: nothing was measured. */
export function worstOutcome(results: Result[]): Outcome {
  return WORST_FIRST.find((outcome) => results.some((result) => outcomeOf(result) === outcome)) ?? 'error';
}
