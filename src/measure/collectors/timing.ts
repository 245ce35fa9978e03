// Timing runs: durations, the workload's own figures, and the state of the machine.
import { UserError } from '../../errors.ts';
import { type Profile, rankCount } from '../../profile/profile.ts';
import { oneLine } from '../../report/escape.ts';
import type { Execution } from '../execute.ts';
import { FigureReader } from '../figures.ts';
import { tracedProcesses } from '../launchers/ranks.ts';
import { judgeMachine, type Watch } from '../machine/disturbance.ts';
import { watching } from '../machine/monitor.ts';
import { succeeded } from '../processes/child.ts';
import { failureOf, lastOutput } from '../rocprofv3/failure.ts';
import { mayResetNode, NODE_RESET } from '../rocprofv3/hazards.ts';
import type { Side } from '../side.ts';
import type { Collector, MakeCollector, Situation, Step } from './collector.ts';

const RUNS_TO_RECORD = 3;
/** Nothing is blocked on one run, which a passing disturbance may have slowed. */
export const RUNS_TO_BLOCK = 2;
/** A GPU that stays busy would otherwise use up the budget and still give no clean run. */
const MOST_REPEATS = 3;

const NO_RANGES =
  'No kernel ran inside a range. A script that sets PYTHONPATH must keep its old value, and Python must not get -I, -E or -S.';

class Timing implements Collector {
  private repeats = 0;
  private processes?: number;

  constructor(private readonly side: Side) {}

  next(situation: Situation): Step | undefined {
    const { record, hasBaseline, canAffordRun } = situation;
    const { profile, settings } = this.side;
    const runs = profile.runs.length;
    const step = (purpose: Step['purpose'], wanted: number): Step => {
      const executions = Math.max(1, Math.min(wanted, settings.maxRuns) - runs);
      return { label: 'timing', purpose, executions, take: () => this.take() };
    };
    const usual = record && settings.judge === 'time' ? RUNS_TO_RECORD : 1;
    if (runs === 0) return step('judge', usual);
    if (runs >= settings.maxRuns) return undefined;

    const undisturbed = profile.runs.filter(({ disturbed }) => disturbed === undefined).length;
    if (usual > 1 && (runs < RUNS_TO_BLOCK || (canAffordRun && undisturbed < usual))) return step('judge', usual);
    if (!hasBaseline) return undefined;

    // These come after the counter pass, since a worse exact count may settle the doubt.
    const { isUnsettled, verdict } = situation.outlook;
    const blocks = verdict === 'regression';
    const isClear = !blocks && !isUnsettled && verdict !== 'inconclusive';
    if (runs < RUNS_TO_BLOCK && settings.judge === 'time' && !isClear) return step('settle', 1);
    // Once something blocks, more runs could only lengthen the list.
    return isUnsettled && !blocks && canAffordRun ? step('settle', 1) : undefined;
  }

  private async take(): Promise<void> {
    const { side } = this;
    const run = await this.time();
    const { disturbed, wallNs = 0 } = run.runs[0] ?? {};
    const repeat = disturbed !== undefined && this.repeats < MOST_REPEATS && side.canAfford(wallNs / 1e6);
    if (disturbed) side.say(`That run was disturbed, and is ${repeat ? 'repeated' : 'marked'}: ${oneLine(disturbed)}.`);
    if (repeat) this.repeats++;
    else side.add(run);
  }

  private async time(): Promise<Profile> {
    const { side } = this;
    const { settings, monitor, profiler } = side;
    const figures = new FigureReader(settings.figures);
    let watch: Watch | undefined;
    const execution = await side.execute({
      kind: 'run',
      options: ['--kernel-trace', '--memory-copy-trace'].filter((option) => profiler.options.has(option)),
      onLines: (text) => figures.read(text),
      async around(run) {
        const [result, readings] = await watching(monitor, run);
        watch = readings;
        return result;
      },
    });
    const profile = this.whole(execution);
    side.timedOutput = execution.raw;

    const { operators, pytestRanges } = settings;
    const lacksRanges = (operators || pytestRanges) && profile.launches.every(({ range }) => range === undefined);
    const warnings = [
      ...profile.warnings,
      ...(lacksRanges ? [NO_RANGES] : []),
      ...figures.missing.map((name) => `The pattern of the figure ${name} found no number in the workload's output.`),
    ];
    const state = {
      wallNs: execution.finished.wallNs,
      figures: figures.found,
      ...(watch && judgeMachine(watch, profile)),
    };
    return { ...profile, runs: profile.runs.map((run) => ({ ...run, ...state })), hostRuns: [], warnings };
  }

  /** Throws unless the workload succeeded and all its processes were measured. */
  private whole({ finished, fatal, profile, flaw, raw }: Execution): Profile {
    const { side } = this;
    if (!succeeded(finished) || flaw || !profile) {
      if (profile) side.add({ ...profile, hostRuns: [] });
      const remedy = fatal.reason ?? 'Fix it, or run it by itself to see whether it fails without rocprofv3 too.';
      if (!succeeded(finished))
        throw failureOf(side.isBase ? 'The base build (baseline-run)' : 'The workload', finished, remedy);
      throw new UserError(side.about(flaw?.message ?? ''), lastOutput(finished));
    }

    // A launcher's ranks were counted before the run, and workers that a program forks show only now.
    const isRisky = mayResetNode(side.profiler, [profile.environment, ...side.profiler.gpus]);
    if (isRisky && rankCount(profile) > new Set(side.profiler.hosts).size && !side.settings.allowNodeReset)
      throw new UserError(NODE_RESET);

    const now = tracedProcesses(raw);
    this.processes ??= now;
    const { workers = 0 } = side.workload;
    if (now < workers) {
      throw new UserError(
        `The launcher started ${workers} workers and ${now} left kernels, so a rank is missing. Check that every worker uses a GPU and ends normally: one that is killed or calls _exit writes nothing.`,
      );
    }
    // A step of the script may run only once, such as one that fills a cache.
    if (now !== this.processes && rankCount(profile) !== rankCount(side.profile) && side.profile.runs.length > 0) {
      throw new UserError(
        `${this.processes} processes launched kernels in the first run and ${now} in a later one, so a rank is missing. Check that every worker ends normally, and fill compile caches in setup.`,
      );
    }
    return profile;
  }
}

export const timing: MakeCollector = (side) => new Timing(side);
