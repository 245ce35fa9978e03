// The passes that collect a selection on one GPU.

import { blockOf, findTarget, type Target } from '../../hardware/targets.ts';
import { pack } from './pack.ts';
import type { Selection } from './selection.ts';

export interface PlannedPass {
  counters: string[];
  /** Taken even when nothing has moved. */
  screens: boolean;
}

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

export function planPasses({ set, names }: Selection, targetName: string | undefined): PlannedPass[] {
  const target = findTarget(targetName) ?? genericTarget(names);
  const known = names.filter((name) => target.counters.has(name));
  // A newer ROCm may have a name that our table lacks. Alone, it cannot overfill a pass that others need.
  const unknown = names.filter((name) => !target.counters.has(name));
  const passes = [...pack([...groupsOf(set, target), ...singly(known)], target), ...singly(unknown)];
  return passes.map((counters, at) => ({
    counters,
    screens: at === 0 || counters.some((name) => names.includes(name)),
  }));
}
