// The findings that a comment has on show, in a form small enough to hide in it, and what accepting them covers.
import * as v from 'valibot';
import { digest } from '../baselines/layout.ts';
import type { Finding } from '../compare/comparison.ts';
import type { Result } from '../compare/result.ts';

/** Keeps two lists well inside a comment. */
const MAX_FINDINGS = 1000;

/** A digest of what each is about, then its size and the half-width of its interval, both on a log scale. */
export const shownSchema = v.array(v.tuple([v.string(), v.number(), v.number()]));
export type Shown = v.InferOutput<typeof shownSchema>;

type Sized = Pick<Finding, 'kind' | 'kernel' | 'metric' | 'after' | 'change' | 'interval' | 'shape' | 'hostCall'>;

const logSize = (fraction: number) => Math.abs(Math.log1p(Math.max(fraction, -0.999)));
const rounded = (value: number) => Math.round(value * 1000) / 1000;

function entryOf({ workload, variant, comparison }: Result, finding: Sized): Shown[number] {
  const { kind, kernel, metric, shape, hostCall, change, after, interval: [low, high] = [0, 0] } = finding;
  const gpu = comparison?.candidate.device?.name;
  const key = digest(workload, variant, gpu, kind, kernel, metric, shape?.grid, shape?.workgroup, hostCall);
  // What rose from nothing has no change, so its own value is its size.
  return [key, rounded(logSize(change ?? after)), rounded((high - low) / 2 / (1 + Math.max(change ?? 0, 0)))];
}

/** Warnings and the headline's total count too: they were on show, and another run may just tip them into failing. */
export function shownIn(results: Result[]): Shown {
  const entries = (pick: (comparison: NonNullable<Result['comparison']>) => Sized[]) =>
    results.flatMap((result) =>
      result.comparison ? pick(result.comparison).map((each) => entryOf(result, each)) : [],
    );
  return [
    ...entries(({ total }) =>
      total && total.change > 0 ? [{ kind: 'slower', kernel: null, metric: 'time', ...total }] : [],
    ),
    ...entries(({ findings }) => findings.filter(({ level }) => level === 'fail')),
    ...entries(({ findings }) => findings.filter(({ level }) => level === 'warn')),
  ].slice(0, MAX_FINDINGS);
}

/** The blocking findings that are new, or have grown by more than both the threshold and the two runs' uncertainty. */
export function notCovered(result: Result, accepted: Shown): Finding[] {
  const { findings = [], threshold = 0 } = result.comparison ?? {};
  return findings.filter((finding) => {
    if (finding.level !== 'fail') return false;
    const [key, size, spread] = entryOf(result, finding);
    const covers = ([acceptedKey, acceptedSize, acceptedSpread]: Shown[number]) =>
      acceptedKey === key && size - acceptedSize <= Math.max(Math.log1p(threshold), Math.hypot(spread, acceptedSpread));
    return !accepted.some(covers);
  });
}
