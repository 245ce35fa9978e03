// The only loop: nextStep looks at what has been measured, and picks another timing run, passes, or the end.

import { type PlannedPass, planPasses } from '../../measure/counters/plan.ts';
import type { Selection } from '../../measure/counters/selection.ts';
import type { Monitor } from '../../measure/machine/monitor.ts';
import type { Series } from '../../measure/series.ts';
import type { Measuring } from '../../measure/workspace.ts';
import type { Profile } from '../../profile/profile.ts';
import { oneLine } from '../../report/escape.ts';
import { MeasureClock } from './clock.ts';
import { nextStep, RUNS_TO_JUDGE, RUNS_TO_RECORD } from './next-step.ts';

/** For the whole job. A GPU that stays busy would otherwise use up the budget and still give no clean run. */
const MOST_REPEATS = 3;

export interface MeasureRequest extends Measuring {
  /** Take all passes, and enough runs for a baseline. */
  record: boolean;
  /** Called once, after the first timing run, which shows the environment. */
  findHistory?: (first: Profile) => Promise<Profile[]>;
}

interface Setup {
  candidate: Series;
  base?: Series;
  monitor?: Monitor;
  selection: Selection;
  /** rocprofv3's options for counter-iterations. */
  iterations: string[];
}

export class MeasureLoop {
  private readonly clock: MeasureClock;
  private readonly sides: Series[];
  private readonly counters: 'auto' | 'all' | 'none';
  private stored: Profile[] = [];
  private pending: PlannedPass[];
  private repeats = 0;
  private rounds = 0;

  constructor(
    private readonly request: MeasureRequest,
    private readonly setup: Setup,
  ) {
    const { set } = setup.selection;
    this.clock = new MeasureClock(request.log, request.settings.timeBudget);
    this.sides = setup.base ? [setup.base, setup.candidate] : [setup.candidate];
    this.counters = set === 'auto' || set === 'none' ? set : 'all';
    // A guess for the first progress line, until the first run names the GPU.
    this.pending = planPasses(setup.selection, 'gfx942');
  }

  /** Resolves to the history that the candidate was judged against. */
  async run(): Promise<Profile[]> {
    const { settings, record, findHistory } = this.request;
    const { candidate, base, selection } = this.setup;
    await this.timeEach();
    this.pending = planPasses(selection, candidate.profile.environment.target);
    if (!base) this.stored = (await findHistory?.(candidate.profile)) ?? [];

    for (;;) {
      const step = nextStep(this.history(), candidate.profile, settings, {
        canAffordRun: this.canAfford(candidate.profile),
        record,
        screenPassDone: !this.pending.some(({ screens }) => screens),
        allPassesDone: this.pending.length === 0,
        counters: this.counters,
      });
      if (step === 'stop') break;
      if (step === 'run') await this.timeEach();
      else await this.takePasses(this.pending.filter(({ screens }) => screens || step === 'remaining-passes'));
    }

    if (settings.hostCalls) await this.round('host calls', 1, (side) => side.traceHostCalls());
    return this.history();
  }

  private history(): Profile[] {
    return this.setup.base ? [this.setup.base.profile] : this.stored;
  }

  /** Whether another round of timing runs like this profile's last fits the time budget. */
  private canAfford({ runs }: Profile): boolean {
    return this.clock.hasLeft((this.sides.length * (runs.at(-1)?.wallNs ?? 0)) / 1e6);
  }

  private usualPasses(): number {
    const takesAll = this.request.record || this.counters === 'all';
    return this.pending.filter(({ screens }) => screens || takesAll).length;
  }

  private async timeEach(): Promise<void> {
    const { record, settings, log } = this.request;
    const usualRuns = Math.min(settings.maxRuns, record ? RUNS_TO_RECORD : RUNS_TO_JUDGE);
    const runsLeft = Math.max(1, usualRuns - this.setup.candidate.profile.runs.length);
    await this.round('timing', runsLeft + this.usualPasses() + Number(settings.hostCalls), async (side) => {
      const run = await side.time(this.setup.monitor);
      const disturbed = run.runs[0]?.disturbed;
      const repeat = disturbed !== undefined && this.repeats < MOST_REPEATS && this.canAfford(run);
      if (disturbed)
        log.progress(`That run was disturbed, and is ${repeat ? 'repeated' : 'marked'}: ${oneLine(disturbed)}.`);
      if (repeat) this.repeats++;
      else side.add(run);
      return repeat;
    });
  }

  private async takePasses(passes: PlannedPass[]): Promise<void> {
    for (const [at, pass] of passes.entries()) {
      const left = Math.max(passes.length - at, this.usualPasses()) + Number(this.request.settings.hostCalls);
      await this.round('counter pass', left, (side) => side.count(pass.counters, this.setup.iterations));
      this.pending = this.pending.filter((each) => each !== pass);
    }
  }

  /** Executes each side, again while `execute` says so. The order flips each round, so that drift favours neither. */
  private async round(what: string, roundsLeft: number, execute: (side: Series) => Promise<unknown>): Promise<void> {
    const order = this.rounds++ % 2 === 0 ? this.sides : this.sides.toReversed();
    for (const [at, side] of order.entries()) {
      const label = order.length === 1 ? what : `${what} of the ${side.isBase ? 'base build' : 'candidate'}`;
      while (await this.clock.step(label, roundsLeft * order.length - at, () => execute(side)));
    }
  }
}
