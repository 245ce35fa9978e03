// Keeps a profile's size from growing with its dispatches when every dispatch has a shape or a range of its own.
import { groupBy } from '../collections.ts';
import { shapeKey } from './kernels.ts';
import type { Launch, Profile } from './profile.ts';
import { regroup } from './regroup.ts';

const MAX_VARIANTS = 1000;

const withoutNumbers = (range: string | undefined) => range?.replace(/\d+/g, '#');

/** Pools all of a kernel's shapes or ranges, not just the excess, so that the order of merging cannot matter. */
export function poolVariants(profile: Profile): Profile {
  const poolers = new Map<string, (launch: Launch) => Launch>();
  for (const [kernel, launches] of groupBy(profile.launches, (launch) => launch.kernel)) {
    if (launches.length === 1) continue;
    const count = (keyOf: (launch: Launch) => unknown) => new Set(launches.map(keyOf)).size;
    const shapes = count(shapeKey);
    const poolShapes = shapes > MAX_VARIANTS || (shapes > 1 && launches.some(({ workgroup }) => workgroup === 0));
    const poolRanges = count(({ range }) => range) > MAX_VARIANTS;
    if (!poolShapes && !poolRanges) continue;

    const numbersSuffice = poolRanges && count(({ range }) => withoutNumbers(range)) <= MAX_VARIANTS;
    poolers.set(kernel, (launch) => ({
      ...launch,
      ...(poolShapes && { grid: 0, workgroup: 0 }),
      ...(poolRanges && { range: numbersSuffice ? withoutNumbers(launch.range) : undefined }),
    }));
  }
  if (poolers.size === 0) return profile;
  return { ...profile, ...regroup([profile], (launch) => poolers.get(launch.kernel)?.(launch) ?? launch) };
}
