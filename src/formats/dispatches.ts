// Raw profiler output one dispatch at a time, for export. Unlike a profile, this grows with the dispatches.
import { entry, groupBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { recogniseDevice } from '../hardware/devices.ts';
import { type Counters, CYCLE_PASS_NS } from '../metrics/counters.ts';
import { deriveMetrics, hardwareOf, knownMetrics } from '../metrics/derive.ts';
import type { Dispatches, DispatchSummary } from '../metrics/summary.ts';
import { firstKnown } from '../profile/merge.ts';
import { inRegion } from '../profile/pattern.ts';
import type { Launch, Pass, Profile } from '../profile/profile.ts';
import type { Execution, RunExecutions } from './discover/executions.ts';
import { isComputeTiming } from './discover/file-names.ts';
import { noKernels, readRawRuns } from './raw-run.ts';
import { isStoredProfile, type ReadOptions, readCeilingsSetting } from './read.ts';

interface Row {
  launch: Launch;
  rank: number;
  id: number;
  profile: Profile;
  /** Those of its process's pass. */
  counters: [name: string, column: Pass['counters'][string]][];
  at: number;
}

function rowsOf({ parts, ranks }: Execution): Row[] {
  return parts.flatMap(({ profile, dispatchIds }, part) => {
    const counters = Object.entries(profile.passes[0]?.counters ?? {});
    return profile.launches
      .map((launch, at) => ({ launch, rank: ranks[part] ?? 0, id: dispatchIds[at] ?? 0, profile, counters, at }))
      .sort((a, b) => a.launch.firstNs - b.launch.firstNs);
  });
}

/** The nth dispatch of a kernel and shape goes with the nth of each pass; by id, if a filter thinned the pass. */
function matchPasses(timed: Row[], passes: Execution[]): Map<Row, Row[]> {
  // Names are long, so each stands in a key by its number.
  const kernels = new Map<string, number>();
  const shapeOf = ({ rank, launch }: Row) =>
    `${rank}/${launch.grid}/${launch.workgroup}/${entry(kernels, launch.kernel, () => kernels.size)}`;
  const matches = new Map(timed.map((row): [Row, Row[]] => [row, []]));
  const timedByShape = groupBy(timed, shapeOf);
  for (const pass of passes) {
    for (const [shape, counted] of groupBy(rowsOf(pass), shapeOf)) {
      const candidates = timedByShape.get(shape) ?? [];
      const byId = new Map(counted.length === candidates.length ? [] : candidates.map((row) => [row.id, row]));
      counted.forEach((row, nth) => {
        const match = counted.length === candidates.length ? candidates[nth] : byId.get(row.id);
        if (match) matches.get(match)?.push(row);
      });
    }
  }
  return matches;
}

function* summarizeRun(
  { timing, passes }: RunExecutions,
  run: number,
  given: Pick<Profile, 'ceilings'>,
  region: string | undefined,
): Generator<DispatchSummary> {
  const profiles = [timing, ...passes].flatMap(({ parts }) => parts.map(({ profile }) => profile));
  const hardware = hardwareOf({
    environment: firstKnown(profiles.map(({ environment }) => environment)),
    ceilings: [given, ...profiles].find(({ ceilings }) => ceilings)?.ceilings,
  });
  const machine = { environment: hardware.environment, device: recogniseDevice(hardware.environment) };
  for (const [{ launch, rank, id, profile, at }, counted] of matchPasses(rowsOf(timing), passes)) {
    if (region !== undefined && !inRegion(region, launch.range)) continue;
    const counters = new Map<string, number>();
    const shown: Counters = {};
    let cyclePassNs = Number.NaN;
    for (const row of counted) {
      const [pass] = row.profile.passes;
      for (const [name, { sums, dispatches }] of row.counters) {
        if (!(dispatches ?? pass?.calls)?.[row.at]) continue;
        shown[name] = sums[row.at] ?? 0;
        counters.set(name, shown[name]);
        if (name === 'GRBM_GUI_ACTIVE') cyclePassNs = pass?.totalNs[row.at] ?? Number.NaN;
      }
    }
    if (cyclePassNs > 0) counters.set(CYCLE_PASS_NS, cyclePassNs);
    const { kernel: name, grid, workgroup, range } = launch;
    const durationNs = profile.runs[0]?.totalNs[at] ?? 0;
    const resources = firstKnown([launch, ...counted.map((row) => row.launch)]);
    const derived = deriveMetrics({ counters, durationNs, workgroup, resources }, hardware);
    yield {
      machine,
      run,
      rank,
      // rocprof-compute shows the ids of pmc_perf.csv, which need not be those of its timing run.
      dispatchId: isComputeTiming(timing.name) ? (counted[0]?.id ?? id) : id,
      name,
      grid,
      workgroup,
      range,
      durationNs: durationNs || undefined,
      counters: shown,
      metrics: knownMetrics(derived, 1),
      limiter: derived.limiter,
    };
  }
}

export async function readDispatches(paths: string[], options: ReadOptions): Promise<Dispatches> {
  for (const path of paths) {
    if (await isStoredProfile(path)) {
      throw new UserError(
        `${path} is a profile, which keeps sums and no single dispatches. Pass the profiler's own output.`,
      );
    }
  }
  const ceilings = await readCeilingsSetting(options);
  const runs = (await readRawRuns(paths, { warmup: 0, perDispatch: true })).map(({ path, executions }) => {
    if (!executions) throw noKernels(path, 'It holds host calls alone.');
    return executions;
  });
  function* rows() {
    for (const [at, run] of runs.entries()) yield* summarizeRun(run, at + 1, { ceilings }, options.region);
  }
  const counted = runs.flatMap(({ passes }) =>
    passes.flatMap(({ parts }) => parts.flatMap(({ profile }) => profile.passes)),
  );
  return { counted, rows: rows() };
}
