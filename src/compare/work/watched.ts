// Which counters and metrics are compared without a rule.
import { remembered } from '../../collections.ts';
import { describeQuantity } from '../../metrics/catalog.ts';

export interface Watch {
  /** `work` is done by the kernel, `limit` holds it back, a `hint` does neither for certain, and a `clue` only explains. */
  kind: 'work' | 'limit' | 'hint' | 'clue';
  /** A smaller absolute change per call is not worth a word. */
  least?: number;
  /** It is watched only where this better figure is unknown. */
  standsInFor?: string;
}

const SOME_BYTES = 4096;
const SOME_POINTS = 5;

export const WATCHED: Record<string, Watch> = {
  scratchBytes: { kind: 'work' },
  ldsConflictsPerAccess: { kind: 'work', least: 0.05 },
  SQ_LDS_BANK_CONFLICT: { kind: 'work', least: 64, standsInFor: 'ldsConflictsPerAccess' },
  hbmBytes: { kind: 'work', least: SOME_BYTES },
  FETCH_SIZE: { kind: 'work', least: 4, standsInFor: 'hbmBytes' },
  WRITE_SIZE: { kind: 'work', least: 4, standsInFor: 'hbmBytes' },
  l2Bytes: { kind: 'work', least: SOME_BYTES },
  l1Bytes: { kind: 'work', least: SOME_BYTES },
  ldsBytes: { kind: 'work', least: SOME_BYTES },
  SQ_INSTS_LDS: { kind: 'work', standsInFor: 'ldsBytes' },
  flops: { kind: 'work' },
  SQ_INSTS_VALU: { kind: 'work' },
  SQ_INSTS_VMEM: { kind: 'work' },
  // Scalar instructions issue beside the vector ones, so more of them usually cost nothing.
  SQ_INSTS_SALU: { kind: 'clue' },
  activeLanes: { kind: 'limit', least: 1 },
  occupancy: { kind: 'limit' },
  l2HitPercent: { kind: 'hint', least: SOME_POINTS },
  l1HitPercent: { kind: 'hint', least: SOME_POINTS },
  coalescingPercent: { kind: 'hint', least: 1 },
  vgprs: { kind: 'hint' },
  ldsPerWorkgroup: { kind: 'hint' },
};

/** A tool that collects everything has hundreds, of which some would warn by chance. */
const MOST_PICKED_COUNTERS = 100;
const BUILT_IN_SET = /\b(auto|full|roofline)(?![\w./])/;

const isUnwatched = (name: string) => !Object.hasOwn(WATCHED, name);
const mayBePicked = remembered((name: string) => /^(?!GRBM_)[A-Z]/.test(name) && isUnwatched(name));
const namedIn = remembered((setting: string) => setting.split(/[\s,]+/).filter(isUnwatched));

/** The counters that were collected on purpose, and are not watched anyway. The gate's own sets serve its metrics. */
export function pickedCounters(collected: Map<string, number>, setting = 'auto', isOwnMeasurement = false): string[] {
  const areAllPicked = collected.size <= MOST_PICKED_COUNTERS && !(isOwnMeasurement && BUILT_IN_SET.test(setting));
  const named = namedIn(setting).filter((name) => collected.has(name));
  return areAllPicked ? [...named, ...[...collected.keys()].filter(mayBePicked)] : named;
}

export const watchOf = (name: string): Watch =>
  WATCHED[name] ?? {
    kind: describeQuantity(name).noise === 'exact' && /^(TCP|SQ_INSTS)_(?!MFMA|VALU_MFMA)/.test(name) ? 'work' : 'hint',
  };
