// The passes that collect a selection on one GPU.

import { blockOf, findTarget, type Target } from '../../hardware/targets.ts';
import type { Groups } from './multiplex/join.ts';
import { leastPasses, pack, slotsUsed } from './pack.ts';
import type { Selection } from './selection.ts';

export interface PlannedPass {
  counters: string[];
  /** Taken even when nothing has moved. */
  screens: boolean;
}

/** Arithmetic and memory instructions. They take a slot in every group of a multiplexed pass. */
const WITNESSES = ['SQ_INSTS_VALU', 'TA_TOTAL_WAVEFRONTS_sum'];

/** Every target so far has these, and at least this many slots. */
const GENERIC_SET = ['SQ_WAVES', 'SQ_INSTS_VALU', 'SQ_INSTS_SALU', 'GRBM_GUI_ACTIVE'];
const GENERIC_SLOTS = { SQ: 4, GRBM: 2, TA: 2, TD: 2, TCP: 2, TCC: 2, GL2C: 2 };

function genericTarget(names: string[]): Target {
  const inKnownBlock = [...GENERIC_SET, ...names].filter((name) => Object.hasOwn(GENERIC_SLOTS, blockOf(name)));
  const counters = new Map(inKnownBlock.map((name) => [name, [name.replace(/_(sum|avr|min|max)$/, '')]]));
  return { slots: GENERIC_SLOTS, counters, screen: GENERIC_SET, roofline: GENERIC_SET, diagnostics: [] };
}

const singly = (names: string[]) => names.map((name) => [name]);

function groupsOf(set: Selection['set'], { screen, roofline, diagnostics }: Target): string[][] {
  if (set === 'roofline') return singly(roofline);
  return set === 'auto' || set === 'full' ? [screen, ...diagnostics, ...singly(roofline)] : [];
}

type IsOffered = (name: string) => boolean;

function sorted({ set, names }: Selection, targetName: string | undefined, isOffered: IsOffered) {
  const target = findTarget(targetName) ?? genericTarget(names);
  const known = names.filter((name) => target.counters.has(name));
  const groups = [...groupsOf(set, target), ...singly(known)].map((group) => group.filter(isOffered));
  return { target, groups, unknown: names.filter((name) => isOffered(name) && !known.includes(name)) };
}

export function planPasses(
  selection: Selection,
  targetName?: string,
  isOffered: IsOffered = () => true,
): PlannedPass[] {
  const { target, groups, unknown } = sorted(selection, targetName, isOffered);
  // A newer ROCm may have a name that our table lacks. Alone, it cannot overfill a pass that others need.
  return [...pack(groups, target), ...singly(unknown)].map((counters, at) => ({
    counters,
    screens: at === 0 || counters.some((name) => selection.names.includes(name)),
  }));
}

/** The groups of a multiplexed pass, or nothing where it is not sure that each would fit. */
export function planGroups(
  selection: Selection,
  targetName?: string,
  isOffered: IsOffered = () => true,
): Groups | undefined {
  const { target, groups, unknown } = sorted(selection, targetName, isOffered);
  const witnesses = WITNESSES.filter((name) => target.counters.has(name) && isOffered(name));
  const taken = witnesses.flatMap((name) => target.counters.get(name) ?? []);
  const used = slotsUsed(witnesses, target);
  const rest = {
    slots: Object.fromEntries(
      Object.entries(target.slots).map(([block, slots]) => [block, slots - (used.get(block) ?? 0)]),
    ),
    counters: new Map(
      [...target.counters].map(([name, bases]) => [name, bases.filter((base) => !taken.includes(base))]),
    ),
  };
  const packed = pack(
    groups.map((group) => group.filter((name) => !witnesses.includes(name))),
    rest,
  );
  const isSafe = unknown.length === 0 && witnesses.length > 0 && packed.every((group) => leastPasses(group, rest) <= 1);
  return isSafe ? { witnesses, groups: packed } : undefined;
}
