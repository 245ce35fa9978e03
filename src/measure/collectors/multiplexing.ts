// One execution in which rocprofv3 rotates through the counter groups.
import { isAtLeast } from '../../hardware/versions.ts';
import { withoutDeadCounters } from '../../profile/dead-counters.ts';
import { profileOfCalls, readCountedCalls } from '../counters/multiplex/counted-calls.ts';
import { type Groups, joinGroups } from '../counters/multiplex/join.ts';
import type { Rotation } from '../counters/multiplex/rotation.ts';
import type { Execution } from '../execute.ts';
import { iterationOptions, kernelOptions } from '../rocprofv3/filters.ts';
import type { Profiler } from '../rocprofv3/profiler.ts';
import type { Side } from '../side.ts';

export const canMultiplex = ({ sdk, options }: Profiler) => isAtLeast(sdk, '1.0.0') && options.has('--input');

/** The execution's profile has the counters in `wanted`, for the kernels that met every group alone. */
export function multiplex(side: Side, rotation: Rotation, packed: Groups, wanted: string[]): Promise<Execution> {
  const { workspace, settings } = side;
  const job = {
    pmc_groups: rotation.turns.map((group) => [...packed.witnesses, ...(packed.groups[group] ?? [])]),
    pmc_group_interval: rotation.interval,
  };
  const input = workspace.write('counter-groups.json', JSON.stringify({ jobs: [job] }));
  const counted = new Set(rotation.kernels);
  return side.execute({
    kind: 'pass',
    // Without a kernel trace, the output grows only with the calls that are counted.
    options: [
      '-i',
      workspace.inside(input),
      ...kernelOptions(rotation.kernels, rotation.launched),
      ...iterationOptions(rotation.iterations),
    ],
    async read(raw) {
      // A list of kernels that is too long for a filter lets others through.
      const calls = (await readCountedCalls(raw, settings.region)).filter(({ launch }) => counted.has(launch.kernel));
      const joined = joinGroups(calls, { ...rotation, ...packed });
      return withoutDeadCounters(profileOfCalls([...joined.values()].flat(), wanted));
    },
  });
}
