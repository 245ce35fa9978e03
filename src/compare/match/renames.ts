// Guesses which of the kernels that vanished became which of the new ones, from name, shape and position.
import { distance } from 'fastest-levenshtein';
import { groupBy, sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import type { Kernel } from '../../profile/kernels.ts';
import { baseName, roleOf } from '../../profile/names.ts';

export type Pair = [older: Kernel, newer: Kernel];
/** Higher for a likelier pair, and 0 for none. */
export type Alikeness = (older: Kernel, newer: Kernel) => number;

interface Side {
  view: ProfileView;
  /** The kernels that are still unpaired. */
  left: Kernel[];
}

/** Only kernels this near in launch order are tried against each other, which keeps the work linear. */
const WINDOW = 12;
const NAME_LENGTH_COMPARED = 200;
const SIMILAR_NAMES = 0.6;

const timeOf = (view: ProfileView, { launches }: Kernel) => view.mean('totalNs', launches);
const callsOf = (view: ProfileView, { launches }: Kernel) => view.mean('calls', launches);
const shareAShape = (a: Kernel, b: Kernel) =>
  a.shapes.slice(0, WINDOW).some((x) => b.shapes.some((y) => x.grid === y.grid && x.workgroup === y.workgroup));

function nameSimilarity(a: Kernel, b: Kernel): number {
  const [x = '', y = ''] = [a, b].map(({ name }) => baseName(name).replace(/^.*::/, '').slice(0, NAME_LENGTH_COMPARED));
  return 1 - distance(x, y) / Math.max(x.length, y.length, 1);
}

/** Above 0, and higher for kernels that are launched alike and take alike. */
export function alikeness(before: ProfileView, older: Kernel, after: ProfileView, newer: Kernel): number {
  const closeness = (of: typeof timeOf) => {
    const [a, b] = [of(before, older), of(after, newer)];
    return Math.min(a, b) / (Math.max(a, b) || 1);
  };
  return (
    0.1 +
    Number(shareAShape(older, newer)) +
    closeness(callsOf) +
    closeness(timeOf) +
    (older.name === newer.name ? 0.05 : 0)
  );
}

/** Pairs greedily, best score first. */
export function takeBest(older: Kernel[], newer: Kernel[], score: Alikeness): Pair[] {
  const options = older.flatMap((a, at) => {
    const opposite = Math.round((at * newer.length) / older.length);
    return newer.slice(Math.max(0, opposite - WINDOW), opposite + WINDOW).map((b) => ({ a, b, score: score(a, b) }));
  });
  const taken = new Set<Kernel>();
  const pairs: Pair[] = [];
  for (const { a, b } of options.filter((option) => option.score > 0).sort((x, y) => y.score - x.score)) {
    if (taken.has(a) || taken.has(b)) continue;
    taken.add(a).add(b);
    pairs.push([a, b]);
  }
  return pairs;
}

/** Each unpaired kernel's place in the program: the paired kernel that first ran before it, by its older self. */
function slotsOf(
  { view, left }: Side,
  olderSelf: (kernel: Kernel) => Kernel | undefined,
): Map<Kernel, Kernel | undefined> {
  const unpaired = new Set(left);
  const slots = new Map<Kernel, Kernel | undefined>();
  let slot: Kernel | undefined;
  for (const kernel of view.timedKernels().toSorted((a, b) => a.firstNs - b.firstNs)) {
    if (roleOf(kernel.name) !== 'compute') continue;
    if (unpaired.has(kernel)) slots.set(kernel, slot);
    else slot = olderSelf(kernel);
  }
  return slots;
}

export function guessRenames(before: Side, after: Side, matches: Map<Kernel, Kernel>): Pair[] {
  const oldSlots = slotsOf(before, (kernel) => kernel);
  const newSlots = slotsOf(after, (kernel) => matches.get(kernel));
  const [older, newer] = [[...oldSlots.keys()], [...newSlots.keys()]];
  const [oldBySlot, newBySlot] = [oldSlots, newSlots].map((slots) =>
    groupBy(slots.keys(), (kernel) => slots.get(kernel)),
  );

  const pairs = takeBest(older, newer, (a, b) => {
    const slot = oldSlots.get(a);
    const isSamePlace = slot === newSlots.get(b);
    const isSameShape = shareAShape(a, b);
    if (!isSamePlace && !isSameShape) return 0;
    const similarity = nameSimilarity(a, b);
    const isSoleReplacement =
      isSamePlace &&
      isSameShape &&
      callsOf(before.view, a) === callsOf(after.view, b) &&
      oldBySlot?.get(slot)?.length === newBySlot?.get(slot)?.length;
    if (similarity < SIMILAR_NAMES && !isSoleReplacement) return 0;
    return 4 * similarity + Number(isSamePlace) + alikeness(before.view, a, after.view, b);
  });
  if (pairs.length === older.length) return pairs;

  // A kernel that took over the work of others that vanished is a fusion, not a slower rename.
  const netLoss =
    sumBy(newer, (kernel) => timeOf(after.view, kernel)) - sumBy(older, (kernel) => timeOf(before.view, kernel));
  const paired = new Set(pairs.flat());
  const vanished = sumBy(older, (kernel) => (paired.has(kernel) ? 0 : timeOf(before.view, kernel)));
  return pairs.filter(([a, b]) => {
    const loss = timeOf(after.view, b) - timeOf(before.view, a);
    return loss <= 0 || vanished < loss / 2 || netLoss > loss / 2;
  });
}
