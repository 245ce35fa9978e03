// Finds kernels that were built or launched differently from one execution to the next, as when an autotuner picks
// another winner. Counters from such a pass describe another kernel than the one that was timed.
import { entry, maxBy } from '../collections.ts';
import { kernelsOf, sumAt } from './kernels.ts';
import { baseName, roleOf } from './names.ts';
import type { Launch, Profile } from './profile.ts';

const COUNTER_FILE_GRID_RANGE = 2 ** 32;
const FIXED_AT_COMPILE_TIME = ['vgprs', 'agprs', 'sgprs', 'scratchBytes'] as const;

const keyOf = ({ grid, workgroup }: Pick<Launch, 'grid' | 'workgroup'>) =>
  `${grid % COUNTER_FILE_GRID_RANGE}/${workgroup}`;

const builtDifferently = (a: Launch, b: Launch) =>
  FIXED_AT_COMPILE_TIME.some((key) => a[key] !== undefined && b[key] !== undefined && a[key] !== b[key]);

export interface Builds {
  /** A pass's launch as the timing runs know it, or undefined if they timed another build of it. */
  asTimed(launch: Launch): Launch | undefined;
  warnings: string[];
}

export function checkBuilds(profiles: Profile[]): Builds {
  const [timed, ...others] = profiles.toSorted((a, b) => Math.sign(b.runs.length) - Math.sign(a.runs.length));
  const known = new Map<string, Map<string, Launch>>();
  for (const launch of timed?.launches ?? []) entry(known, launch.kernel, () => new Map()).set(keyOf(launch), launch);
  const counterpart = (launch: Launch) => known.get(launch.kernel)?.get(keyOf(launch));

  const changed = new Set<string>();
  for (const profile of others) {
    const totalNs = (profile.runs[0] ?? profile.passes[0])?.totalNs ?? [];
    for (const { name, shapes } of kernelsOf(profile)) {
      if (!known.has(name) || roleOf(name) !== 'compute') continue;
      const heaviest = profile.launches[maxBy(shapes, (shape) => sumAt(totalNs, shape.launches))?.launches[0] ?? 0];
      if (!heaviest || heaviest.workgroup === 0 || known.get(name)?.has('0/0')) continue;
      const before = counterpart(heaviest);
      if (!before || builtDifferently(before, heaviest)) changed.add(name);
    }
  }

  return {
    asTimed(launch) {
      const before = counterpart(launch);
      if (!before) return launch;
      // With passes alone, nothing says which build is the real one.
      if (builtDifferently(before, launch) && !timed?.runs[0]?.serialised) return undefined;
      // Counter files multiply the grid in 32 bits, so a huge one wraps.
      return launch.grid < COUNTER_FILE_GRID_RANGE ? { ...launch, grid: before.grid } : launch;
    },
    warnings: [...changed].map(
      (name) =>
        `${baseName(name)} had another launch shape or other registers from one execution to the next, as when an ` +
        'autotuner picks another winner. Counters are not joined to the timing run of another variant. Fill the autotune cache in setup.',
    ),
  };
}
