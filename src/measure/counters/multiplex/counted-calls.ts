// A multiplexed pass call by call, and back into a profile.
import { readRawRuns } from '../../../formats/raw-run.ts';
import { inRegion } from '../../../profile/pattern.ts';
import { emptyProfile, type Profile } from '../../../profile/profile.ts';
import { regroup } from '../../../profile/regroup.ts';
import type { CountedCall } from './join.ts';
import { keyOfShape } from './order.ts';

function callsOf({ launches, passes: [pass] }: Profile, rank: number): CountedCall[] {
  if (!pass) return [];
  const columns = Object.entries(pass.counters);
  const calls = launches.map((launch, at) => {
    const had = columns.filter(([, { dispatches = pass.calls }]) => dispatches[at]);
    const counters = new Map(had.map(([name, { sums }]) => [name, sums[at] ?? 0]));
    return { launch: { ...launch, rank }, ns: pass.totalNs[at] ?? 0, counters };
  });
  const seen = new Set<string>();
  return calls
    .filter(({ counters }) => counters.size > 0)
    .sort((a, b) => a.launch.firstNs - b.launch.firstNs)
    .map((call) => {
      const before = seen.size;
      return { ...call, isFirst: seen.add(`${keyOfShape(call.launch)}/${call.launch.kernel}`).size > before };
    });
}

export async function readCountedCalls(folder: string, region?: string): Promise<CountedCall[]> {
  const [run] = await readRawRuns([folder], { warmup: 0, perDispatch: true, isOneExecution: true });
  return (run?.executions?.passes ?? [])
    .flatMap(({ parts, ranks }) => parts.flatMap(({ profile }, at) => callsOf(profile, ranks[at] ?? 0)))
    .filter(({ launch }) => region === undefined || inRegion(region, launch.range));
}

/** One pass, with those of these counters that the calls have. */
export function profileOfCalls(calls: CountedCall[], names: string[]): Profile {
  if (calls.length === 0) return emptyProfile();
  const columns = names
    .filter((name) => calls[0]?.counters.has(name))
    .map((name) => [name, { sums: calls.map(({ counters }) => counters.get(name) ?? 0) }]);
  const pass = { calls: calls.map(() => 1), totalNs: calls.map(({ ns }) => ns), counters: Object.fromEntries(columns) };
  const profile = { ...emptyProfile(), launches: calls.map(({ launch }) => launch), passes: [pass] };
  return { ...profile, ...regroup([profile], (launch) => launch) };
}
