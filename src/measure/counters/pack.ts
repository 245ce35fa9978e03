// Packs counters into as few passes as the hardware's slots allow.
import { groupBy } from '../../collections.ts';
import { blockOf, type Target } from '../../hardware/targets.ts';

/** Bounds the search for each number of passes. Lists of hundreds of overlapping counters then get a pass more. */
const SEARCH_STEPS = 20_000;

type Hardware = Pick<Target, 'slots' | 'counters'>;

/** How many slots of each block these counters take together. A hardware counter behind two names takes one. */
export function slotsUsed(names: string[], { counters }: Hardware): Map<string, number> {
  const bases = new Set(names.flatMap((name) => counters.get(name) ?? []));
  return new Map([...groupBy(bases, blockOf)].map(([block, inBlock]) => [block, inBlock.length]));
}

export function leastPasses(names: string[], hardware: Hardware): number {
  const needs = [...slotsUsed(names, hardware)].map(([block, used]) => used / (hardware.slots[block] ?? 1));
  return Math.ceil(Math.max(0, ...needs));
}

function arrange(groups: string[][], count: number, hardware: Hardware): string[][] | undefined {
  const passes = Array.from({ length: count }, (): string[] => []);
  const size = (names: string[]) => [...slotsUsed(names, hardware).values()].reduce((sum, used) => sum + used, 0);
  let steps = SEARCH_STEPS + groups.length * count;

  function place(at: number): boolean {
    const group = groups[at];
    if (!group) return true;
    // Empty passes are all alike, and a pass that already holds the hardware counters costs least.
    const firstEmpty = passes.findIndex((pass) => pass.length === 0);
    const choices = (firstEmpty < 0 ? passes : passes.slice(0, firstEmpty + 1))
      .filter((pass) => steps-- > 0 && (pass.length === 0 || leastPasses([...pass, ...group], hardware) <= 1))
      .map((pass) => ({ pass, cost: size([...pass, ...group]) - size(pass) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { pass, cost } of choices) {
      pass.push(...group);
      if (place(at + 1)) return true;
      pass.length -= group.length;
      if (cost === 0) break;
    }
    return false;
  }
  return place(0) ? passes : undefined;
}

/** The counters of a group stay together, and the first group is in the first pass. A repeated name counts once. */
export function pack(groups: string[][], hardware: Hardware): string[][] {
  const seen = new Set<string>();
  const distinct = groups.map((group) => group.filter((name) => !seen.has(name) && seen.add(name)));
  const [first, ...rest] = distinct.filter((group) => group.length > 0);
  if (!first) return [];

  const weight = (group: string[]) => group.flatMap((name) => hardware.counters.get(name) ?? []).length;
  const ordered = [first, ...rest.toSorted((a, b) => weight(b) - weight(a))];
  for (let count = Math.max(1, leastPasses([...seen], hardware)); ; count++) {
    const passes = arrange(ordered, count, hardware);
    if (passes) return passes.filter((pass) => pass.length > 0);
  }
}
