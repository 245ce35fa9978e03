// Made-up programs for verdict tests: a loop over a few kernels, with seeded noise.
import { compare } from '../../src/compare/compare.ts';
import type { Comparison } from '../../src/compare/comparison.ts';
import type { JudgeSettings } from '../../src/compare/settings.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { seeded } from './noise.ts';
import { DEFAULTS, jobOf, type Launched } from './profiles.ts';

/** A kernel of the loop. `calls` overrides the number of iterations. */
export type Step = Launched & { calls?: number };

export const PROGRAM: Step[] = [
  { name: 'void gemm<float>(float*, int)', ns: 400_000, grid: 1 << 20 },
  { name: 'transpose', ns: 150_000, grid: 1 << 18 },
  { name: 'reduce', ns: 80_000, grid: 1 << 16 },
];

let nextSeed = 1;

export function job(
  program: Step[] = PROGRAM,
  { runs = 3, iterations = 20, noise = 0.002, seed = nextSeed++ } = {},
): Profile {
  const { factor } = seeded(seed);
  return jobOf(runs, () => {
    const ofRun = program.map(() => factor(noise));
    const longest = Math.max(...program.map(({ calls = iterations }) => calls));
    return Array.from({ length: longest }).flatMap((_, iteration) =>
      program.flatMap(({ calls = iterations, ...step }, at) =>
        // Fewer calls are spread through the loop, and a single one is set-up.
        Math.ceil(((iteration + 1) * calls) / longest) > Math.ceil((iteration * calls) / longest)
          ? { ...step, ns: step.ns * ofRun[at] * factor(0.005) }
          : [],
      ),
    );
  });
}

/** The program with the steps whose name includes `name` changed. */
export function changed(name: string, change: (step: Step) => Partial<Step>, program = PROGRAM): Step[] {
  return program.map((step) => (step.name.includes(name) ? { ...step, ...change(step) } : step));
}

export const slowed = (name: string, by: number, program = PROGRAM) =>
  changed(name, ({ ns }) => ({ ns: ns * by }), program);

export function verdictOn(history: Profile | Profile[], candidate: Profile, settings: Partial<JudgeSettings> = {}) {
  return compare([history].flat(), candidate, { ...DEFAULTS, ...settings });
}

export const blamed = ({ findings }: Comparison) =>
  findings.filter(({ level }) => level === 'fail').map(({ kernel }) => kernel);

/** The counters of one call of a memory-bound kernel on gfx942. */
export const COUNTERS: Record<string, number> = {
  SQ_WAVES: 4096,
  SQ_INSTS_VALU: 800_000,
  SQ_INSTS_MFMA: 100_000,
  SQ_INSTS_VMEM: 100_000,
  SQ_LDS_IDX_ACTIVE: 200_000,
  SQ_LDS_BANK_CONFLICT: 0,
  SQ_THREAD_CYCLES_VALU: 64 * 800_000,
  SQ_ACTIVE_INST_VALU: 800_000,
  TCC_EA0_RDREQ_sum: 400_000,
  TCC_BUBBLE_sum: 400_000,
  TCC_EA0_WRREQ_sum: 200_000,
  TCC_EA0_WRREQ_64B_sum: 200_000,
  TCC_HIT_sum: 600_000,
  TCC_MISS_sum: 400_000,
  TCP_TOTAL_CACHE_ACCESSES_sum: 1_600_000,
  TCP_TCC_READ_REQ_sum: 500_000,
  TCP_TCC_WRITE_REQ_sum: 200_000,
};

export const COUNTED: Step[] = PROGRAM.map((step) => ({
  ...step,
  counters: COUNTERS,
  vgprs: 32,
  agprs: 0,
  sgprs: 32,
  ldsBytes: 0,
  scratchBytes: 0,
}));

export const recounted = (name: string, counters: Record<string, number>, program = COUNTED) =>
  changed(name, (step) => ({ counters: { ...step.counters, ...counters } }), program);
