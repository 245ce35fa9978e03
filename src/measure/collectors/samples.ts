// PC samples, from an execution of their own: together with counters they can hang a GPU.
import { sumBy } from '../../collections.ts';
import { isAtLeast } from '../../hardware/versions.ts';
import type { Profile } from '../../profile/profile.ts';
import { samplingOptions } from '../rocprofv3/sampling.ts';
import type { Side } from '../side.ts';
import type { MakeCollector } from './collector.ts';
import { troubleWith } from './trouble.ts';

/** Keeps a baseline small. */
const MOST_KERNELS = 20;

/** The options, or why there are none. */
async function optionsFor(side: Side): Promise<string[] | string> {
  const { profiler, profile } = side;
  if (!isAtLeast(profiler.rocm, '7.0')) return 'Before ROCm 7.0 it can hang the machine.';
  if (!profiler.options.has('--pc-sampling-method') || profiler.format !== 'csv')
    return 'This rocprofv3 cannot write samples.';
  const gpuTimeNs = sumBy(profile.runs[0]?.totalNs ?? [], (ns) => ns);
  const options = samplingOptions((await side.listing())?.text ?? '', profile.environment, gpuTimeNs);
  return options ?? '"rocprofv3 -L" lists no method for this GPU, whose driver or firmware may be too old.';
}

function ofHottest({ samples = {} }: Profile, { launches }: Profile): Profile['samples'] {
  const timed = new Set(launches.map(({ kernel }) => kernel));
  const sampled = Object.entries(samples).filter(([kernel]) => timed.has(kernel));
  const hottest = sampled.sort(([, a], [, b]) => b.total - a.total).slice(0, MOST_KERNELS);
  return hottest.length > 0 ? Object.fromEntries(hottest) : undefined;
}

export const samples: MakeCollector = (side) => {
  let isWanted = side.settings.pcSampling;

  async function take(): Promise<void> {
    isWanted = false;
    const options = await optionsFor(side);
    if (typeof options === 'string') return side.warn(`pc-sampling is set, and nothing was sampled. ${options}`);
    const execution = await side.execute({ kind: 'samples', options: ['--kernel-trace', ...options] });
    const trouble = troubleWith(execution);
    const taken = execution.profile && ofHottest(execution.profile, side.profile);
    if (taken && !trouble) return side.add({ samples: taken });
    side.warn(`The run that samples instructions ${trouble ?? 'caught no kernel at work.'} The timings stand.`);
  }

  return {
    next: (situation) =>
      isWanted && (situation.record || situation.outlook.verdict === 'regression')
        ? { label: 'PC samples', purpose: 'explain', executions: 1, take }
        : undefined,
  };
};
