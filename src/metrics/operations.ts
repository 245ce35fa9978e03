// Instruction counts to operations. They count instructions issued, whatever the lane mask.
import { sumBy } from '../collections.ts';
import type { Figures, MetricName } from './catalog.ts';
import { orElse, type Read } from './counters.ts';

const LANES = 64;
const OPS_PER_MFMA_COUNT = 512;

interface InstructionClass {
  /** Its key among a device's ceilings. */
  name: string;
  counter: string;
  opsPerCount: number;
  /** The class whose ceiling, times `share`, stands in where this one has none. */
  standIn?: { name: string; share: number };
  /** The class that issues no faster than this one, so that its ceiling is the least that this one's can be. */
  floor?: string;
}

const instructionClass = (name: string, opsPerCount: number, standIn?: InstructionClass['standIn']) => ({
  name,
  counter: `SQ_INSTS_VALU_${name}`,
  opsPerCount,
  standIn,
});

const valu = (precision: string): InstructionClass[] => {
  const fma = `FMA_${precision}`;
  return [
    instructionClass(`ADD_${precision}`, LANES, { name: fma, share: 1 / 2 }),
    instructionClass(`MUL_${precision}`, LANES, { name: fma, share: 1 / 2 }),
    instructionClass(`TRANS_${precision}`, LANES, { name: fma, share: 1 / 8 }),
    // The published FMA_F16 ceilings are about half of what the hardware issues.
    { ...instructionClass(fma, 2 * LANES), floor: precision === 'F16' ? 'FMA_F32' : undefined },
  ];
};
const mfma = (type: string) => [instructionClass(`MFMA_MOPS_${type}`, OPS_PER_MFMA_COUNT)];

const VALU_FLOATS = { valuFlopsF16: valu('F16'), valuFlopsF32: valu('F32'), valuFlopsF64: valu('F64') };
const MFMA_FLOATS = {
  mfmaFlopsF16: mfma('F16'),
  mfmaFlopsBF16: mfma('BF16'),
  mfmaFlopsF32: mfma('F32'),
  mfmaFlopsF64: mfma('F64'),
};
/** Older targets lack these, and older tools did not collect them. */
const NARROW_FLOATS = { mfmaFlopsF8: mfma('F8'), mfmaFlopsF6F4: mfma('F6F4') };
const INTEGERS = { intOps: ['INT32', 'INT64'].map((name) => instructionClass(name, LANES)), mfmaOpsI8: mfma('I8') };

const GROUPS = Object.entries({ ...VALU_FLOATS, ...MFMA_FLOATS, ...NARROW_FLOATS, ...INTEGERS }) as [
  MetricName,
  InstructionClass[],
][];
const VALU_COUNTERS = [...Object.values(VALU_FLOATS).flat(), ...INTEGERS.intOps].map(({ counter }) => counter);
const MFMA_COUNTERS = ['F16', 'BF16', 'F32', 'F64', 'I8', 'F8', 'F6F4'].map((type) => `SQ_INSTS_VALU_MFMA_${type}`);
const OTHER = instructionClass('OTHER', LANES, { name: 'FMA_F32', share: 1 / 2 });

const namesOf = (group: object) => Object.keys(group) as MetricName[];
const [VALU_NAMES, MFMA_NAMES, NARROW_NAMES, INTEGER_NAMES] = [
  namesOf(VALU_FLOATS),
  namesOf(MFMA_FLOATS),
  namesOf(NARROW_FLOATS),
  namesOf(INTEGERS),
];

/** Fills in the operations, and gives the least time that they could take: NaN if too few were counted to tell. */
export function countOperations(figures: Figures, read: Read, throughput: Record<string, number> = {}): number {
  let computeNs = 0;
  const spend = ({ name, standIn, floor }: InstructionClass, ops: number) => {
    const own = throughput[name] ?? (standIn ? (throughput[standIn.name] ?? 0) * standIn.share : 0);
    const ceiling = floor ? Math.max(own, throughput[floor] ?? 0) : own;
    if (ops > 0 && ceiling > 0) computeNs += ops / ceiling;
    return ops;
  };
  for (const [metric, classes] of GROUPS) {
    figures[metric] = sumBy(classes, (each) => spend(each, read(each.counter) * each.opsPerCount));
  }
  const total = (names: MetricName[], fallback = Number.NaN) => sumBy(names, (name) => orElse(figures[name], fallback));

  const mfmaOps = total(MFMA_NAMES, 0) + total(NARROW_NAMES, 0) + orElse(figures.mfmaOpsI8, 0);
  const typed = MFMA_COUNTERS.map(read).filter((count) => !Number.isNaN(count));
  const typedCount = typed.length > 0 ? sumBy(typed, (count) => count) : Number.NaN;
  const mfmaCount = orElse(read('SQ_INSTS_MFMA'), orElse(typedCount, mfmaOps === 0 ? 0 : Number.NaN));
  // Matrix instructions of a type that was not counted would make every total too low.
  const missesMfma =
    mfmaCount > 0 && (mfmaOps === 0 || (Number.isNaN(total(NARROW_NAMES)) && typedCount < 0.99 * mfmaCount));

  if (!missesMfma) figures.flops = total(VALU_NAMES) + total(MFMA_NAMES) + total(NARROW_NAMES, 0);
  // Below zero, the passes did not run the same work.
  const otherOps = spend(OTHER, LANES * (read('SQ_INSTS_VALU') - sumBy(VALU_COUNTERS, read) - mfmaCount));
  if (otherOps >= 0) figures.allOps = figures.flops + total(INTEGER_NAMES) + otherOps + read('SQ_INSTS_SALU');

  return VALU_NAMES.some((name) => !Number.isNaN(figures[name])) && !missesMfma ? computeNs : Number.NaN;
}
