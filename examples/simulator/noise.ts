// Seeded noise. Equal seeds give equal numbers, so nothing that runs the simulator is flaky.
import { createHash } from 'node:crypto';

const SEED = process.env.SIMULATOR_SEED ?? '';
const SCALE = Number(process.env.SIMULATOR_NOISE ?? 1);

/** A log-normal factor near 1 that depends on the seed and these keys alone. */
export function noise(deviation: number, ...keys: (string | number)[]): number {
  const bits = createHash('sha256')
    .update([SEED, ...keys].join('\0'))
    .digest();
  const uniform = (offset: number) => (bits.readUInt32LE(offset) + 0.5) / 2 ** 32;
  const normal = Math.sqrt(-2 * Math.log(uniform(0))) * Math.cos(2 * Math.PI * uniform(4));
  return Math.exp(SCALE * deviation * normal);
}
