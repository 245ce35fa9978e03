// Instruction counts to operations. They count instructions issued, whatever the lane mask.
import { sumBy } from '../collections.ts';
import type { MetricName, Metrics } from './catalog.ts';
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
    instructionClass(fma, 2 * LANES),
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

export interface Operations {
  /** NaN where unknown. */
  metrics: Metrics;
  /** The least time that the counted instructions could take, or NaN if too few were counted to tell. */
  computeNs: number;
}

export function countOperations(read: Read, throughput: Record<string, number> = {}): Operations {
  const metrics: Metrics = {};
  let computeNs = 0;
  const spend = ({ name, standIn }: InstructionClass, ops: number) => {
    const ceiling = throughput[name] ?? (standIn ? (throughput[standIn.name] ?? 0) * standIn.share : 0);
    if (ops > 0 && ceiling > 0) computeNs += ops / ceiling;
    return ops;
  };
  for (const [metric, classes] of GROUPS) {
    metrics[metric] = sumBy(classes, (each) => spend(each, read(each.counter) * each.opsPerCount));
  }
  const total = (group: object, fallback = Number.NaN) =>
    sumBy(Object.keys(group) as MetricName[], (metric) => orElse(metrics[metric] ?? Number.NaN, fallback));

  const typedMfma = MFMA_COUNTERS.map(read);
  const mfmaOps = total(MFMA_FLOATS, 0) + total(NARROW_FLOATS, 0) + orElse(metrics.mfmaOpsI8 ?? 0, 0);
  const typedMfmaCount = typedMfma.some((count) => !Number.isNaN(count))
    ? sumBy(typedMfma, (count) => orElse(count, 0))
    : Number.NaN;
  const mfmaCount = orElse(read('SQ_INSTS_MFMA'), orElse(typedMfmaCount, mfmaOps === 0 ? 0 : Number.NaN));
  // Matrix instructions of a type that was not counted would make every total too low.
  const missesMfma =
    mfmaCount > 0 && (mfmaOps === 0 || (Number.isNaN(total(NARROW_FLOATS)) && typedMfmaCount < 0.99 * mfmaCount));

  metrics.flops = missesMfma ? Number.NaN : total(VALU_FLOATS) + total(MFMA_FLOATS) + total(NARROW_FLOATS, 0);
  // Below zero, the passes did not run the same work.
  const otherOps = spend(OTHER, LANES * (read('SQ_INSTS_VALU') - sumBy(VALU_COUNTERS, read) - mfmaCount));
  metrics.allOps = otherOps >= 0 ? metrics.flops + total(INTEGERS) + otherOps + read('SQ_INSTS_SALU') : Number.NaN;

  const countedFloats = Object.keys(VALU_FLOATS).some((metric) => !Number.isNaN(metrics[metric as MetricName]));
  return { metrics, computeNs: countedFloats && !missesMfma ? computeNs : Number.NaN };
}
