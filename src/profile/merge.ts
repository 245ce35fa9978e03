import { groupBy, sumBy } from '../collections.ts';
import { checkBuilds } from './changed-builds.ts';
import { type Loop, moveLoop } from './loops.ts';
import { mergeCode } from './merge-code.ts';
import { inRegion } from './pattern.ts';
import { poolVariants } from './pool.ts';
import { counterNames, emptyProfile, type HostCall, type Profile } from './profile.ts';
import { regroup } from './regroup.ts';

/** Each field from the first object that knows it. */
export function firstKnown<Fields extends object>(objects: Fields[]): Fields {
  const known: Partial<Fields> = {};
  for (const object of objects.toReversed()) {
    for (const key in object) if (object[key] !== undefined) known[key] = object[key];
  }
  return known as Fields;
}

/** One profile with the runs, passes and host runs of all these executions of one workload. */
export function mergeProfiles(...profiles: Profile[]): Profile {
  const builds = checkBuilds(profiles);
  const { launches, runs, passes } = regroup(profiles, (launch, { runs }) =>
    runs.length > 0 ? launch : builds.asTimed(launch),
  );
  const traced = runs.filter((run) => !run.serialised);
  return poolVariants({
    ...firstKnown([...profiles, emptyProfile()]),
    environment: firstKnown(profiles.map((profile) => profile.environment)),
    ...mergeCode(profiles),
    launches,
    runs: traced.length > 0 ? traced : runs,
    passes,
    hostRuns: profiles.flatMap((profile) => profile.hostRuns),
    droppedRows: sumBy(profiles, (profile) => profile.droppedRows),
    warnings: [...new Set([...profiles.flatMap((profile) => profile.warnings), ...builds.warnings])].sort(),
  });
}

/** Over the processes' launches, laid end to end. One timeline is enough to draw. */
function loopsOf(processes: Profile[]): Loop[] | undefined {
  if (processes.some(({ runs }) => !runs[0]?.loops)) return undefined;
  let [offset, isDrawn] = [0, false];
  return processes.flatMap(({ launches, runs }) => {
    const loops = (runs[0]?.loops ?? []).flatMap((loop) =>
      moveLoop(isDrawn ? { ...loop, timeline: undefined } : loop, (launch) => launch + offset),
    );
    offset += launches.length;
    isDrawn ||= loops.length > 0;
    return loops;
  });
}

/** One execution from its processes, each of which has one run and at most one pass. */
export function addProcesses(processes: Profile[], ranks: number[]): Profile {
  const together: Profile = {
    ...firstKnown(processes),
    environment: firstKnown(processes.map(({ environment }) => environment)),
    launches: processes.flatMap(({ launches }, at) => launches.map((launch) => ({ ...launch, rank: ranks[at] ?? 0 }))),
  };
  const joined = (columnOf: (process: Profile) => number[] | undefined) =>
    processes.flatMap((process) => columnOf(process) ?? process.launches.map(() => 0));
  const ofRuns = (key: 'calls' | 'totalNs' | 'warmupCalls' | 'warmupNs') => joined(({ runs }) => runs[0]?.[key]);
  together.runs = [
    {
      calls: ofRuns('calls'),
      totalNs: ofRuns('totalNs'),
      warmupCalls: ofRuns('warmupCalls'),
      warmupNs: ofRuns('warmupNs'),
      loops: loopsOf(processes),
    },
  ];

  const names = [...new Set(processes.flatMap(counterNames))];
  const counters = names.map((name) => {
    const counterOf = ({ passes }: Profile) => passes[0]?.counters[name];
    const coversAll = processes.every((process) => counterOf(process) && !counterOf(process)?.dispatches);
    const dispatchesOf = (process: Profile) =>
      counterOf(process) && (counterOf(process)?.dispatches ?? process.passes[0]?.calls);
    return [
      name,
      { sums: joined((process) => counterOf(process)?.sums), dispatches: coversAll ? undefined : joined(dispatchesOf) },
    ];
  });
  const ofPasses = (key: 'calls' | 'totalNs') => joined(({ passes }) => passes[0]?.[key]);
  together.passes =
    names.length > 0
      ? [{ calls: ofPasses('calls'), totalNs: ofPasses('totalNs'), counters: Object.fromEntries(counters) }]
      : [];
  return { ...together, ...regroup([together], (launch) => launch) };
}

export function limitToRegion(profile: Profile, region: string | undefined): Profile {
  if (region === undefined || profile.region === region) return profile;
  const inside = regroup([profile], (launch) => (inRegion(region, launch.range) ? launch : undefined));
  return { ...profile, ...inside, region };
}

/** One entry for each call's name, averaged over that many runs. */
export function addHostCalls(calls: HostCall[], runs = 1): HostCall[] {
  return [...groupBy(calls, ({ name }) => name).values()].map((alike) => {
    const mean = (key: 'calls' | 'totalNs' | 'bytes') => sumBy(alike, (call) => call[key] ?? 0) / runs;
    return {
      ...(alike[0] as HostCall),
      calls: mean('calls'),
      totalNs: mean('totalNs'),
      bytes: mean('bytes') || undefined,
    };
  });
}
