// What a profile knows of its kernels' machine code, and of where in it the time went.
import * as v from 'valibot';
import { maxBy, sumBy } from '../collections.ts';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));
const counts = v.record(v.string(), count);

/** As the compiler wrote them into the code object, without the rounding of a profiler. */
export const codeFiguresSchema = v.object({
  fingerprint: v.string(),
  /** From gfx90a on, this includes the AGPRs. */
  vgprs: count,
  agprs: count,
  sgprs: count,
  ldsBytes: count,
  scratchBytes: count,
  /** Vector and scalar registers together. */
  spills: count,
  /** Instructions of each class in the kernel and its callees. Absent if it was not disassembled. */
  mix: v.optional(counts),
});

const kernelCode = v.object({
  ...codeFiguresSchema.entries,
  /** Builds only: the work-items that occupancy is reckoned for. */
  workgroup: v.optional(count),
  /** Builds only: a digest of the mangled name, which is the same whatever demangler a machine has. */
  symbol: v.optional(v.string()),
  /** The disassembly, packed by listing.ts. */
  listing: v.optional(v.string()),
});

export const hotspotSchema = v.object({
  instruction: v.string(),
  /** `path:line`, where the build has line information. */
  source: v.optional(v.string()),
  samples: count,
  /** The samples in which it could not issue, by reason, such as WAITCNT. Only stochastic sampling tells. */
  stalls: v.optional(counts),
});

/** `total` includes the samples of instructions too cold to be kept. Hottest first. */
const kernelSamples = v.object({ total: count, hotspots: v.array(hotspotSchema) });

/** Both are by kernel name. */
export const codeFields = {
  code: v.optional(v.record(v.string(), kernelCode)),
  samples: v.optional(v.record(v.string(), kernelSamples)),
};

export type CodeFigures = v.InferOutput<typeof codeFiguresSchema>;
export type KernelCode = v.InferOutput<typeof kernelCode>;
export type Hotspot = v.InferOutput<typeof hotspotSchema>;
export type KernelSamples = v.InferOutput<typeof kernelSamples>;
export type WithCode = v.InferOutput<v.ObjectSchema<typeof codeFields, undefined>>;

/** Stands as the profiler of a build, so that no measurement is taken for its baseline, or it for a measurement's. */
export const NO_PROFILER = 'machine code';

/** A build is read from binaries. It has code, and no runs. */
export const isBuild = ({ environment }: { environment: { profiler?: string } }) =>
  environment.profiler === NO_PROFILER;

const own = <Value>(byName: Record<string, Value> | undefined, name: string) =>
  byName && Object.hasOwn(byName, name) ? byName[name] : undefined;

export const codeOf = (profile: WithCode, kernel: string) => own(profile.code, kernel);
export const samplesOf = (profile: WithCode, kernel: string) => own(profile.samples, kernel);

/** The compiler gives line 0 to instructions that belong to no line. */
export function placeOf(source = ''): { path: string; line: number } | undefined {
  const [, path, line] = /^(.+?):([1-9]\d*)(?::\d+)?$/.exec(source) ?? [];
  return path === undefined ? undefined : { path, line: Number(line) };
}

/** The commonest reason, for what was stalled in at least half of its samples. */
export function mainStall({ samples, stalls = {} }: Pick<Hotspot, 'samples' | 'stalls'>): string | undefined {
  const reasons = Object.entries(stalls);
  return 2 * sumBy(reasons, ([, stalled]) => stalled) >= samples ? maxBy(reasons, ([, each]) => each)?.[0] : undefined;
}
