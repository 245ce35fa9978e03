// rocprof-compute profiles into results_*.csv, and its analysis joins those as pmc_perf.csv. Profiling again leaves the
// old pmc_perf.csv in place.
import { dirname } from 'node:path';
import { groupBy, sumBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { Reading } from '../tally/source-tally.ts';
import { isComputeResult, isMergedByCompute } from './file-names.ts';

/** From the first pass of one profile to its last. */
const LONGEST_PROFILE_NS = 3600e9;

function counterSums({ parts }: Reading): Map<string, number> {
  const columns = parts.flatMap(({ profile }) => Object.entries(profile.passes[0]?.counters ?? {}));
  const byName = [...groupBy(columns, ([name]) => name)];
  return new Map(byName.map(([name, all]) => [name, sumBy(all, ([, { sums }]) => sumBy(sums, (sum) => sum))]));
}

function isJoinedFrom(joined: Reading, result: Reading): boolean {
  const sums = counterSums(joined);
  const shared = [...counterSums(result)].filter(([name, sum]) => sum > 0 && sums.has(name));
  // A counter that is in several passes keeps the value of only one.
  const same = shared.filter(([name, sum]) => Math.abs(sum - (sums.get(name) ?? 0)) <= 1e-6 * sum);
  const startOf = ({ parts }: Reading) => Math.min(...parts.map(({ firstStart }) => firstStart));
  return 2 * same.length >= shared.length && Math.abs(startOf(joined) - startOf(result)) < LONGEST_PROFILE_NS;
}

/** Keeps the results where they hold every counter, and else pmc_perf.csv. */
export function withoutJoinedCopies(readings: Reading[]): Reading[] {
  const needless = new Set<Reading>();
  for (const beside of groupBy(readings, ({ path }) => dirname(path)).values()) {
    const joined = beside.find(({ path }) => isMergedByCompute(path));
    const results = beside.filter(({ path }) => isComputeResult(path));
    if (!joined || results.length === 0) continue;
    const counted = new Set(results.flatMap((result) => [...counterSums(result).keys()]));
    if ([...counterSums(joined).keys()].every((name) => counted.has(name))) {
      needless.add(joined);
      continue;
    }
    const other = results.find((result) => !isJoinedFrom(joined, result));
    if (other) {
      throw new UserError(
        `${joined.path} and ${other.path} disagree, so one is left from an earlier profile. ` +
          'Remove pmc_perf.csv if the workload was profiled again.',
      );
    }
    for (const result of results) needless.add(result);
  }
  return readings.filter((reading) => !needless.has(reading));
}
