// The one reducer behind merging, pooling and filtering: it renames launches and adds up those that become alike.
import { compareText, entry } from '../collections.ts';
import { moveLoop } from './loops.ts';
import { type Launch, type Pass, type Profile, RESOURCES, type Run } from './profile.ts';

/** The launch under its new identity, or undefined to leave it out. */
export type Relabel = (launch: Launch, profile: Profile) => Launch | undefined;

export function inStoredOrder(a: Launch, b: Launch): number {
  return (
    compareText(a.kernel, b.kernel) ||
    a.grid - b.grid ||
    a.workgroup - b.workgroup ||
    compareText(a.range ?? '', b.range ?? '') ||
    a.rank - b.rank
  );
}

/** The launches, runs and passes of all the profiles, over one sorted list of launches. */
export function regroup(profiles: Profile[], relabel: Relabel): Pick<Profile, 'launches' | 'runs' | 'passes'> {
  const byKernel = new Map<string, Map<string, Launch>>();
  const timed = new Set<Launch>();
  const join = (launch: Launch, isTimed: boolean): Launch => {
    const key = `${launch.grid}/${launch.workgroup}/${launch.rank}/${launch.range ?? ''}`;
    const joined = entry(
      entry(byKernel, launch.kernel, () => new Map<string, Launch>()),
      key,
      () => ({ ...launch }),
    );
    // A filtered pass starts its clock at another kernel, so timing runs decide the order.
    if (isTimed === timed.has(joined)) joined.firstNs = Math.min(joined.firstNs, launch.firstNs);
    else if (isTimed) joined.firstNs = launch.firstNs;
    if (isTimed) timed.add(joined);
    for (const resource of RESOURCES) {
      const amount = launch[resource];
      joined[resource] = amount === undefined ? joined[resource] : Math.max(amount, joined[resource] ?? 0);
    }
    return joined;
  };

  const targets = profiles.map((profile) =>
    profile.launches.map((launch) => {
      const relabelled = relabel(launch, profile);
      return relabelled && join(relabelled, profile.runs.length > 0);
    }),
  );
  const launches = [...byKernel.values()].flatMap((each) => [...each.values()]).sort(inStoredOrder);
  const indexes = new Map(launches.map((launch, at) => [launch, at]));

  const runs: Run[] = [];
  const passes: Pass[] = [];
  profiles.forEach((profile, which) => {
    const destinations = (targets[which] ?? []).map((launch) => launch && indexes.get(launch));
    const move = (values: number[]) => {
      const moved = new Array<number>(launches.length).fill(0);
      destinations.forEach((to, from) => {
        if (to !== undefined) moved[to] = (moved[to] ?? 0) + (values[from] ?? 0);
      });
      return moved;
    };
    for (const run of profile.runs) {
      const loops = run.loops?.flatMap((loop) => moveLoop(loop, (launch) => destinations[launch]));
      runs.push({ ...mapRun(run, move), loops });
    }
    for (const pass of profile.passes) passes.push(mapPass(pass, move));
  });
  return { launches, runs, passes };
}

type MapColumn = (values: number[]) => number[];

function mapRun(run: Run, map: MapColumn): Run {
  const { calls, totalNs, warmupCalls, warmupNs } = run;
  return { ...run, calls: map(calls), totalNs: map(totalNs), warmupCalls: map(warmupCalls), warmupNs: map(warmupNs) };
}

function mapPass({ calls, totalNs, counters }: Pass, map: MapColumn): Pass {
  const mapped = Object.entries(counters).map(([name, { sums, dispatches }]) => [
    name,
    { sums: map(sums), dispatches: dispatches && map(dispatches) },
  ]);
  return { calls: map(calls), totalNs: map(totalNs), counters: Object.fromEntries(mapped) };
}
