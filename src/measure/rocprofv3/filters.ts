// counter-kernels and counter-iterations, as options that mean the same to every rocprofv3.
import { differences } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { matchesPattern } from '../../profile/pattern.ts';

/** rocprofv3 expands a range in memory. */
const MAX_ITERATION = 1_000_000;
/** Linux allows 128 KiB for one argument or variable, and std::regex gives out on far less than that. */
const MAX_REGEX_LENGTH = 20_000;
const MOST_RANGES = 4000;
const READABLE_PREFIX = 48;

/** Ranges of a kernel's calls, counted from 1, with both ends. */
export type Iterations = [first: number, last: number][];

export function parseIterations(setting: string | undefined): Iterations | undefined {
  if (setting === undefined) return undefined;
  const words = setting
    .replace(/\s*-\s*/g, '-')
    .split(/[\s,[\]]+/)
    .filter(Boolean);
  const ranges = words.map((word): Iterations[number] => {
    const [first = 0, last = first] = /^\d+(-\d+)?$/.test(word) ? word.split('-').map(Number) : [];
    return [first, last];
  });
  if (ranges.length > 0 && ranges.every(([first, last]) => first >= 1 && first <= last && last <= MAX_ITERATION))
    return ranges;
  throw new UserError(
    `counter-iterations is "${setting}": expected numbers or ranges from 1 to ${MAX_ITERATION}, such as 2-5 or 2,10-12.`,
  );
}

export function iterationTest(ranges: Iterations | undefined): (iteration: number) => boolean {
  if (!ranges) return () => true;
  const included = new Uint8Array(1 + ranges.reduce((most, [, last]) => Math.max(most, last), 0));
  for (const [first, last] of ranges) included.fill(1, first, last + 1);
  return (iteration) => included[iteration] === 1;
}

/** Where they are too scattered for a command line, the narrowest gaps are filled. */
export function rangesOf(iterations: Iterable<number>): Iterations {
  const sorted = [...new Set(iterations)].sort((a, b) => a - b);
  const widestFilled = Math.max(1, differences(sorted).sort((a, b) => b - a)[MOST_RANGES] ?? 1);
  const ranges: Iterations = [];
  for (const iteration of sorted) {
    const open = ranges.at(-1);
    if (open && iteration - open[1] <= widestFilled) open[1] = iteration;
    else ranges.push([iteration, iteration]);
  }
  return ranges;
}

export function iterationOptions(ranges: Iterations | undefined): string[] {
  const words = ranges?.map(([first, last]) => (first === last ? `${first}` : `[${first}-${last}]`));
  return words ? ['--kernel-iteration-range', ...words] : [];
}

export function selectKernels(patterns: string[], names: string[]): string[] {
  const excluding = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const including = patterns.filter((pattern) => !pattern.startsWith('!'));
  const matchesAny = (list: string[], name: string) => list.some((pattern) => matchesPattern(pattern, name));
  return names.filter(
    (name) => (including.length === 0 || matchesAny(including, name)) && !matchesAny(excluding, name),
  );
}

function commonLength(a: string, b: string | undefined = ''): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const literal = (text: string) => text.replace(/[\\^$.|?*+()[\]{}]/g, '\\$&');

/**
 * The two regex engines of rocprofv3 disagree on much, so no pattern is passed on. The timing run has given the
 * kernels' names, and this lists the selected ones by as much of each name as tells it from the rest.
 */
export function kernelOptions(selected: string[], names: string[]): string[] {
  const chosen = new Set(selected);
  const sorted = names.toSorted();
  const shared = new Map<string, number>();
  // In sorted order, the unselected name that shares most with a selected one is the nearest on either side.
  for (const order of [sorted, sorted.toReversed()]) {
    let other: string | undefined;
    for (const name of order) {
      if (chosen.has(name)) shared.set(name, Math.max(shared.get(name) ?? 0, commonLength(name, other)));
      else other = name;
    }
  }
  const branches = [...shared].map(([name, length]) =>
    length === name.length
      ? `^${literal(name)}(\\.kd)?$`
      : `^${literal([...name].slice(0, Math.max(length + 1, READABLE_PREFIX)).join(''))}`,
  );
  const regex = [...new Set(branches)].join('|');
  // Without a filter the pass is slower, and still has every selected kernel.
  return chosen.size === names.length || regex.length > MAX_REGEX_LENGTH ? [] : ['--kernel-include-regex', regex];
}
