// Pairs the kernels of two profiles: by alias, by name, by machine code, by name without the parts that move, and then by likeness.
import { groupBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { codeOf } from '../../profile/code.ts';
import type { Kernel } from '../../profile/kernels.ts';
import { numberedName, withoutTuning } from '../../profile/names.ts';
import { matchesPattern } from '../../profile/pattern.ts';
import { pairNumbered } from './numbered.ts';
import { type Alikeness, alikeness, guessRenames, type Pair, takeBest } from './renames.ts';

/** For each kernel of `after` that has one, its counterpart in `before`. */
export type Matches = Map<Kernel, Kernel>;

/**
 * Walks both sorted lists, which spares hashing long names, and gives back what is left of each. Numbered names are
 * left too, since a shift in numbering can give a kernel the name that its neighbour had.
 */
function pairEqualNames(older: Kernel[], newer: Kernel[], matches: Matches): [Kernel[], Kernel[]] {
  const left: [Kernel[], Kernel[]] = [[], []];
  let at = 0;
  for (const kernel of newer) {
    let old = older[at];
    for (; old && old.name !== kernel.name && old.name < kernel.name; old = older[++at]) left[0].push(old);
    if (old?.name === kernel.name && !numberedName(kernel.name)) matches.set(kernel, older[at++] as Kernel);
    else left[1].push(kernel);
  }
  return [left[0].concat(older.slice(at)), left[1]];
}

export function matchKernels(before: ProfileView, after: ProfileView, aliases: Record<string, string> = {}): Matches {
  const matches: Matches = new Map();
  let older = before.timedKernels();
  let newer = after.timedKernels();

  /** Pairs off the kernels that share a key, and leaves the rest for the next stage. */
  const stage = (keyOf: (kernel: Kernel, isOlder: boolean) => unknown, pair: (a: Kernel[], b: Kernel[]) => Pair[]) => {
    if (older.length === 0 || newer.length === 0) return;
    const olderByKey = groupBy(older, (kernel) => keyOf(kernel, true));
    for (const [key, kernels] of groupBy(newer, (kernel) => keyOf(kernel, false))) {
      const counterparts = key === undefined ? undefined : olderByKey.get(key);
      for (const [old, current] of counterparts ? pair(counterparts, kernels) : []) matches.set(current, old);
    }
    const taken = new Set(matches.values());
    older = older.filter((kernel) => !taken.has(kernel));
    newer = newer.filter((kernel) => !matches.has(kernel));
  };
  const alike: Alikeness = (a, b) => alikeness(before, a, after, b);
  const mostAlike = (a: Kernel[], b: Kernel[]) => takeBest(a, b, alike);

  for (const [oldPattern, newPattern] of Object.entries(aliases)) {
    // Once the rename has been merged, the baseline has the new name itself.
    if (older.some(({ name }) => matchesPattern(newPattern, name) && !matchesPattern(oldPattern, name))) continue;
    stage(({ name }, isOlder) => matchesPattern(isOlder ? oldPattern : newPattern, name) || undefined, mostAlike);
  }
  [older, newer] = pairEqualNames(older, newer, matches);
  const fingerprintOf = ({ name }: Kernel, isOlder: boolean) =>
    codeOf((isOlder ? before : after).profile, name)?.fingerprint;
  stage(fingerprintOf, mostAlike);
  stage(
    ({ name }) => numberedName(name)?.stem,
    (a, b) => pairNumbered(a, b, alike),
  );
  stage(({ name }) => withoutTuning(name), mostAlike);
  if (older.length > 0 && newer.length > 0) {
    for (const [old, current] of guessRenames({ view: before, left: older }, { view: after, left: newer }, matches)) {
      matches.set(current, old);
    }
  }
  return matches;
}
