// How to sample a GPU, from what rocprofv3 lists for it.
import type { Environment } from '../../hardware/device.ts';

/** The CSV takes about 250 bytes for each. */
const SAMPLES_WANTED = 400_000;
/** The least that AMD's rocprof-compute allows, and its default. */
const LEAST_CYCLES = 65_536;
const LEAST_MICROSECONDS = 512;

const CONFIGURATION =
  /^\s*Method\s*:.*?(host_trap|stochastic).*\n\s*Unit\s*:.*\n\s*Min\w*_Interval\s*:\s*(\d+)\s*Max\w*_Interval\s*:\s*(\d+)/gim;

/** What the GPUs of this target offer. A host may also have others. */
function offered(listing: string, target = '') {
  const blocks = listing
    .split(/^GPU\s*:/m)
    .filter((block) => (/^name\s*:\s*(gfx\w+)/im.exec(block)?.[1] ?? target) === target);
  return [...blocks.join('\n').matchAll(CONFIGURATION)].map(([, method = '', least, most]) => ({
    method: method.toLowerCase(),
    least: Number(least),
    most: Number(most),
  }));
}

/** Stochastic sampling is preferred: it has no skid, and gives stall reasons. A long run is sampled less often. */
export function samplingOptions(listing: string, environment: Environment, gpuTimeNs: number): string[] | undefined {
  const { target, computeUnits = 300, clockMHz = 2000 } = environment;
  const methods = offered(listing, target);
  const chosen = methods.find(({ method }) => method === 'stochastic') ?? methods[0];
  if (!chosen) return undefined;

  const { method, least, most } = chosen;
  const microseconds = ((gpuTimeNs / 1000) * computeUnits) / SAMPLES_WANTED;
  const cycles = Math.max(microseconds * clockMHz, LEAST_CYCLES, least);
  const [unit, interval] =
    method === 'stochastic'
      ? ['cycles', 2 ** Math.min(Math.ceil(Math.log2(cycles)), Math.floor(Math.log2(most)))]
      : ['time', Math.min(Math.ceil(Math.max(microseconds, LEAST_MICROSECONDS, least)), most)];
  const values = Object.entries({ method, unit, interval }).flatMap(([name, value]) => [
    `--pc-sampling-${name}`,
    `${value}`,
  ]);
  return ['--pc-sampling-beta-enabled', ...values];
}
