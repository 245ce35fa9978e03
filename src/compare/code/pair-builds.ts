import { groupBy } from '../../collections.ts';
import type { KernelCode } from '../../profile/code.ts';
import { baseName, numberedName, withoutTuning } from '../../profile/names.ts';

type Named = [name: string, code: KernelCode];

const familyOf = (name: string) => numberedName(name)?.stem ?? baseName(withoutTuning(name));

/** Surest first. A compiler may give one kernel's number to its neighbour, so code counts before a name alone. */
const KEYS: ((kernel: Named) => string | undefined)[] = [
  ([, { symbol, fingerprint }]) => `${symbol} ${fingerprint}`,
  ([name, { symbol }]) => (numberedName(name) ? undefined : symbol),
  ([, { fingerprint }]) => fingerprint,
  ([name]) => name.replace(/\([^()]*\)$/, ''),
  ([name]) => familyOf(name),
];

/** For each of the candidate's kernels, its name in the baseline. Both are in the same order, tightest first. */
export function pairBuilds(before: Named[], after: Named[]): Map<string, string> {
  const pairs = new Map<string, string>();
  let [gone, added] = [before, after];
  for (const keyOf of KEYS) {
    const waiting = groupBy(gone.toReversed(), keyOf);
    waiting.delete(undefined);
    for (const kernel of added) {
      const partner = waiting.get(keyOf(kernel))?.pop();
      if (partner) pairs.set(kernel[0], partner[0]);
    }
    const taken = new Set(pairs.values());
    [gone, added] = [gone.filter(([name]) => !taken.has(name)), added.filter(([name]) => !pairs.has(name))];
  }
  // Copies that were alike, and so one kernel, may differ now.
  const bySymbol = new Map(before.toReversed().map(([name, { symbol }]) => [symbol, name]));
  for (const [name, { symbol }] of added) {
    const original = symbol && bySymbol.get(symbol);
    if (original) pairs.set(name, original);
  }
  added = added.filter(([name]) => !pairs.has(name));
  // One kernel in the place of another is its successor, whatever it is called.
  if (gone[0] && added[0] && gone.length + added.length === 2) pairs.set(added[0][0], gone[0][0]);
  return pairs;
}
