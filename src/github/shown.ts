// What a comment has on show, in a form small enough to hide in it, and what accepting that covers.
import * as v from 'valibot';
import { digest } from '../baselines/layout.ts';
import { groupBy, maxBy, sumBy } from '../collections.ts';
import type { Finding } from '../compare/comparison.ts';
import type { Result } from '../compare/result.ts';

/** Keeps two lists well inside a comment. */
const MAX_FINDINGS = 1000;

/** A digest of what each is about, then its size and the half-width of its interval, both on a log scale. */
export const shownSchema = v.array(v.tuple([v.string(), v.number(), v.number()]));
export type Shown = v.InferOutput<typeof shownSchema>;

type Sized = Pick<Finding, 'kind' | 'kernel' | 'metric' | 'after'> & Partial<Finding>;

const logSize = (fraction: number) => Math.abs(Math.log1p(Math.max(fraction, -0.999)));
const rounded = (value: number) => Math.round(value * 1000) / 1000;

const keyOf = ({ workload, variant, comparison }: Result, ...subject: unknown[]) =>
  digest(workload, variant, comparison?.candidate.device?.name, ...subject);

function findingEntry(result: Result, finding: Sized): Shown[number] {
  const { kind, kernel, metric, shape, hostCall, loop, rank, change, after, interval: [low, high] = [0, 0] } = finding;
  const where = kernel === null ? [loop, rank] : [];
  const key = keyOf(result, kind, kernel, metric, shape?.grid, shape?.workgroup, hostCall, ...where);
  // What rose from nothing has no change, so its own value is its size.
  return [key, rounded(logSize(change ?? after)), rounded((high - low) / 2 / (1 + Math.max(change ?? 0, 0)))];
}

/** What a result shows, by the value of `fail-on` that makes it fail. */
export function concernsOf(result: Result) {
  const { findings = [], verdict, warnings = [] } = result.comparison ?? {};
  const atLevel = (wanted: Finding['level']) =>
    findings.filter(({ level }) => level === wanted).map((finding) => findingEntry(result, finding));
  // A warning's figures and commits differ from run to run.
  const said = (text: string): Shown[number] => [keyOf(result, text.replace(/\b[\da-f]{7,}\b|[\d.,]+/g, '')), 0, 0];
  return {
    regression: atLevel('fail'),
    verdict: verdict === 'no-baseline' || verdict === 'inconclusive' ? [said(verdict)] : [],
    warning: [...atLevel('warn'), ...[...result.warnings, ...warnings].map(said)],
  };
}

function slowerLaps(result: Result): Shown {
  return (result.comparison?.loops ?? []).flatMap(({ kernel: loop, rank, before, after }) =>
    Object.entries({ time: 'kernelNs', elapsed: 'elapsedNs' } as const).flatMap(([metric, ns]) => {
      const lap = { kernel: null, loop, rank, metric, after: after[ns], change: after[ns] / before[ns] - 1 };
      return lap.change > 0 && Number.isFinite(lap.change) ? [findingEntry(result, { kind: 'slower', ...lap })] : [];
    }),
  );
}

/** What several pull requests accepted of one thing adds up. */
export function together(lists: Shown[]): Shown {
  const largest = lists.flatMap((list) =>
    [...groupBy(list, ([key]) => key).values()].map((same) => maxBy(same, ([, size]) => size) as Shown[number]),
  );
  return [...groupBy(largest, ([key]) => key)].map(([key, same]) => [
    key,
    sumBy(same, ([, size]) => size),
    Math.hypot(...same.map(([, , spread]) => spread)),
  ]);
}

/**
 * Warnings and the time per lap count too: they were on show, and another run may just tip them into failing. Sizes
 * leave out what was inherited, which the baseline will have one day.
 */
export function shownIn(results: { result: Result; inherited: Shown }[]): Shown {
  const entries = (pick: (result: Result) => Shown) =>
    results.flatMap(({ result, inherited }) => {
      const sizes = new Map(inherited.map(([key, size]) => [key, size]));
      const less = (size: number, key: string) => rounded(Math.max(size - (sizes.get(key) ?? 0), 0));
      return result.comparison ? pick(result).map(([key, size, spread]) => [key, less(size, key), spread]) : [];
    }) as Shown;
  return [
    ...entries((result) => [...slowerLaps(result), ...concernsOf(result).verdict]),
    ...entries((result) => concernsOf(result).regression),
    ...entries((result) => concernsOf(result).warning),
  ].slice(0, MAX_FINDINGS);
}

/** Those that are new, or have grown by more than both the threshold and the two runs' uncertainty. */
export function notCovered(concerns: Shown, accepted: Shown, threshold: number): Shown {
  const byKey = new Map(accepted.map((each) => [each[0], each]));
  return concerns.filter(([key, size, spread]) => {
    const [, acceptedSize = -Infinity, acceptedSpread = 0] = byKey.get(key) ?? [];
    return size - acceptedSize > Math.max(Math.log1p(threshold), Math.hypot(spread, acceptedSpread));
  });
}
