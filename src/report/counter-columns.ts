import { UserError } from '../errors.ts';

/** Twice what rocprof-compute collects with every channel. Each counter is a column for every kernel. */
const MOST_COUNTERS = 4000;

/** The counters that any of these has, in order. */
export function counterColumns(measured: ({ counters: object } | undefined)[]): string[] {
  const names = new Set<string>();
  for (const each of measured) for (const name in each?.counters) names.add(name);
  if (names.size > MOST_COUNTERS) {
    throw new UserError(
      `There are ${names.size} different counters, and HTML and CSV hold at most ${MOST_COUNTERS}. Use the json format.`,
    );
  }
  return [...names].sort();
}
