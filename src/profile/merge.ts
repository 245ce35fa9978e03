import { sumBy } from '../collections.ts';
import { inRegion } from './pattern.ts';
import { poolVariants } from './pool.ts';
import { emptyProfile, type Profile } from './profile.ts';
import { regroup } from './regroup.ts';
import { checkWinners } from './winners.ts';

/** Each field from the first object that knows it. */
export function firstKnown<Fields extends object>(objects: Fields[]): Fields {
  const entries = objects.toReversed().flatMap((object) => Object.entries(object));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Fields;
}

/** One profile with the runs, passes and host runs of all these executions of one workload. */
export function mergeProfiles(...profiles: Profile[]): Profile {
  const winners = checkWinners(profiles);
  const { launches, runs, passes } = regroup(profiles, (launch, { runs }) =>
    runs.length > 0 ? launch : winners.asTimed(launch),
  );
  const traced = runs.filter((run) => !run.serialised);
  return poolVariants({
    ...firstKnown([...profiles, emptyProfile()]),
    environment: firstKnown(profiles.map((profile) => profile.environment)),
    launches,
    runs: traced.length > 0 ? traced : runs,
    passes,
    hostRuns: profiles.flatMap((profile) => profile.hostRuns),
    droppedRows: sumBy(profiles, (profile) => profile.droppedRows),
    warnings: [...new Set([...profiles.flatMap((profile) => profile.warnings), ...winners.warnings])].sort(),
  });
}

export function limitToRegion(profile: Profile, region: string): Profile {
  const inside = regroup([profile], (launch) => (inRegion(region, launch.range) ? launch : undefined));
  return { ...profile, ...inside, region };
}
