// What each gfx target can count, from counters/gfx*.yaml.
import gfx90a from '../../counters/gfx90a.yaml';
import gfx908 from '../../counters/gfx908.yaml';
import gfx942 from '../../counters/gfx942.yaml';
import gfx950 from '../../counters/gfx950.yaml';

interface TargetFile {
  slots: Record<string, number>;
  screen: string;
  roofline: string;
  diagnostics: string[];
  hardware: Record<string, string>;
  derived: Record<string, string>;
}

export interface Target {
  /** Hardware counters of each block that fit in one pass. */
  slots: Record<string, number>;
  /** Every name that can be asked for, with the hardware counters behind it. */
  counters: Map<string, string[]>;
  screen: string[];
  roofline: string[];
  /** The counters of a group share a pass. */
  diagnostics: string[][];
}

const FILES = { gfx908, gfx90a, gfx942, gfx950 } as Record<string, TargetFile>;
export const TARGET_NAMES = Object.keys(FILES);

const words = (text: string) => text.split(' ').filter(Boolean);

export function findTarget(name: string | undefined): Target | undefined {
  const file = name !== undefined && TARGET_NAMES.includes(name) ? FILES[name] : undefined;
  if (!file) return undefined;

  const counters = new Map(Object.entries(file.derived).map(([counter, bases]) => [counter, words(bases)]));
  for (const counter of Object.values(file.hardware).flatMap(words)) {
    const base = counter.replace(/_sum$/, '');
    counters.set(base, [base]).set(counter, [base]);
  }
  const { slots, screen, roofline, diagnostics } = file;
  return { slots, counters, screen: words(screen), roofline: words(roofline), diagnostics: diagnostics.map(words) };
}

/** A hardware counter's name starts with its block, but SQC counters take SQ slots. */
export function blockOf(hardwareCounter: string): string {
  return hardwareCounter.replace(/_.*/, '').replace(/^SQC$/, 'SQ');
}
