// What is known of a GPU and its software, as a profile stores it.
import * as v from 'valibot';

const optionalNumber = v.optional(v.pipe(v.number(), v.finite()));
const optionalText = v.optional(v.string());

export const environmentSchema = v.object({
  /** The gfx target, such as gfx942. */
  target: optionalText,
  deviceId: optionalNumber,
  computeUnits: optionalNumber,
  xcds: optionalNumber,
  clockMHz: optionalNumber,
  /** The driver's name for the GPU. Only a label: it can be wrong. */
  product: optionalText,
  /** Of the GPU that ran most kernels, as 0000:05:00. It tells the host's cards apart, and is no part of the key. */
  pciAddress: optionalText,
  /** A digest that names the physical GPU, on whichever host. */
  card: optionalText,
  /** The version of the GPU's command processor firmware. */
  firmware: optionalNumber,
  rocm: optionalText,
  /** rocprofiler-sdk's own version, which need not be the one that came with that ROCm. */
  sdk: optionalText,
  profiler: optionalText,
});

export const ceilingsSchema = v.object({
  /** GB/s by memory level: hbm, l2, l1, lds. */
  bandwidth: v.record(v.string(), v.number()),
  /** Gop/s by instruction class, such as FMA_F32 or MFMA_MOPS_BF16. */
  throughput: v.record(v.string(), v.number()),
});

export const deviceSchema = v.object({
  /** The model, with its partition if it has one; for an unknown GPU, its product name or target. */
  name: v.string(),
  ceilings: v.optional(ceilingsSchema),
  /** `machine` is a roofline.csv; `table` was measured on another card of this model. */
  ceilingsSource: v.optional(v.picklist(['machine', 'table', 'estimate'])),
});

export type Environment = v.InferOutput<typeof environmentSchema>;
export type Ceilings = v.InferOutput<typeof ceilingsSchema>;
export type Device = v.InferOutput<typeof deviceSchema>;
