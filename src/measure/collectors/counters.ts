// Counters: from one multiplexed pass where rocprofv3 can, and from a pass for each group for the kernels that remain.
import { suggest } from '../../config/suggest.ts';
import { findTarget } from '../../hardware/targets.ts';
import { roleOf } from '../../profile/names.ts';
import { counterNames, emptyProfile } from '../../profile/profile.ts';
import type { Groups } from '../counters/multiplex/join.ts';
import { readOrder } from '../counters/multiplex/order.ts';
import { planRotation, type Rotation } from '../counters/multiplex/rotation.ts';
import { areWorthPasses, type Need, neededKernels } from '../counters/needed.ts';
import { type PlannedPass, planGroups, planPasses } from '../counters/plan.ts';
import type { Execution } from '../execute.ts';
import { succeeded } from '../processes/child.ts';
import {
  type Iterations,
  iterationOptions,
  kernelOptions,
  parseIterations,
  selectKernels,
} from '../rocprofv3/filters.ts';
import { firmwareHazard } from '../rocprofv3/hazards.ts';
import type { Side } from '../side.ts';
import type { Collector, MakeCollector, Situation, Step } from './collector.ts';
import { canMultiplex, multiplex } from './multiplexing.ts';
import { troubleWith } from './trouble.ts';

const listed = (names: string[]) => names.slice(0, 24).join(', ') + (names.length > 24 ? ', …' : '');

/** A pass that fails costs its counters, and nothing else. */
class Counters implements Collector {
  private isPlanned = false;
  /** The multiplexed pass that comes next, if any. */
  private rotating?: { rotation: Rotation; packed: Groups };
  private pending: PlannedPass[] = [];
  /** Those that the pending passes are for. */
  private kernels: string[] = [];
  /** They are for small kernels alone, which only the comparison can show to matter. */
  private isSpare = false;
  private needs = new Map<string, Need>();
  private readonly iterations?: Iterations;

  constructor(private readonly side: Side) {
    this.iterations = parseIterations(side.settings.counterIterations);
  }

  next(situation: Situation): Step | undefined {
    const { selection, profiler, profile } = this.side;
    const takesAll = situation.record || selection.set !== 'auto';
    // Until the first run names the GPU, this is a guess for the progress line.
    const pending = this.isPlanned ? this.pending : planPasses(selection, profile.environment.target ?? 'gfx942');
    if (pending.length === 0) return undefined;
    const needed = pending.filter(({ screens }) => screens || takesAll).length;
    const step = (purpose: Step['purpose'], executions: number): Step => ({
      label: 'counter pass',
      purpose,
      executions,
      take: () => this.take(),
    });
    if (this.isPlanned ? this.rotating : canMultiplex(profiler)) return step('judge', 1);
    if (this.isSpare && !situation.record && !situation.outlook.lacksCounters) return undefined;
    if (needed > 0) return step('judge', needed);
    const { lacksCounters, hasMoved } = situation.outlook;
    return lacksCounters || (hasMoved && situation.canAffordRun) ? step('explain', pending.length) : undefined;
  }

  private async take(): Promise<void> {
    if (!this.isPlanned) await this.plan();
    if (this.rotating) return this.rotate(this.rotating.rotation, this.rotating.packed);
    const pass = this.pending.find(({ screens }) => screens) ?? this.pending[0];
    this.pending = this.pending.filter((each) => each !== pass);
    if (pass) await this.count(pass.counters);
  }

  private async plan(): Promise<void> {
    const { side } = this;
    const { selection, settings, profile, profiler } = side;
    const { target } = profile.environment;
    this.isPlanned = true;
    const hazard = firmwareHazard([profile.environment, ...profiler.gpus]);
    if (hazard) return side.warn(hazard);
    this.kernels = selectKernels(settings.counterKernels ?? [], this.allKernels());
    if (this.kernels.length === 0)
      return side.warn('counter-kernels matches no kernel, so no counters were collected.');

    this.needs = neededKernels(profile, settings, selection.set === 'auto');

    const offered = (await side.listing())?.counters;
    const isOffered = (name: string) => offered?.has(name) ?? true;
    const absent = planPasses(selection, target).flatMap(({ counters }) => counters.filter((name) => !isOffered(name)));
    if (absent.length > 0) side.warn(`rocprofv3 does not offer ${listed(absent)}.${this.hintFor(absent)}`);
    this.pending = planPasses(selection, target, isOffered);
    const packed = canMultiplex(profiler) && this.pending.length > 1 && planGroups(selection, target, isOffered);
    if (packed) await this.planRotation(packed, false);
  }

  private async planRotation(packed: Groups, distrustsSamples: boolean): Promise<void> {
    const { timedOutput = '', settings } = this.side;
    const wish = {
      groups: packed.groups.length,
      selected: this.kernels,
      needed: this.kernels.filter((kernel) => this.needs.has(kernel)),
      iterations: this.iterations,
    };
    const rotation = planRotation(await readOrder(timedOutput, settings.region), { ...wish, distrustsSamples });
    this.rotating = rotation && { rotation, packed };
  }

  private async rotate(rotation: Rotation, packed: Groups): Promise<void> {
    const { side } = this;
    this.rotating = undefined;
    const wanted = this.pending.flatMap(({ counters }) => counters);
    const execution = await multiplex(side, rotation, packed, wanted);
    const trouble = troubleWith(execution);
    if (trouble && this.isHopeless(execution)) return this.giveUp(trouble, []);
    if (trouble) return side.say(`The multiplexed pass ${trouble} Each group now gets a pass of its own.`);

    const { profile = emptyProfile() } = execution;
    const whole = new Set(profile.launches.map(({ kernel }) => kernel));
    if (whole.size > 0) this.keep(execution, wanted, wanted);
    // A kernel is hot if it is on either side, and judging by work needs the counters of both.
    const mayMatter = (kernel: string) => side.settings.judge === 'work' && roleOf(kernel) === 'compute';
    this.kernels = this.kernels.filter((kernel) => (this.needs.has(kernel) || mayMatter(kernel)) && !whole.has(kernel));
    const areWorth = (kernels: string[]) => areWorthPasses(kernels.flatMap((kernel) => this.needs.get(kernel) ?? []));
    this.isSpare = !areWorth(this.kernels);
    if (this.isSpare && !this.kernels.some(mayMatter)) this.pending = [];
    // Where a sample was all that fell short, counting every call takes one execution, and the passes take several.
    if (!this.isSpare && !areWorth(this.kernels.filter((kernel) => !rotation.sampled.has(kernel))))
      await this.planRotation(packed, true);
  }

  private async count(counters: string[]): Promise<void> {
    const filters = [...kernelOptions(this.kernels, this.allKernels()), ...iterationOptions(this.iterations)];
    const execute = (names: string[]) =>
      this.side.execute({ kind: 'pass', options: ['--kernel-trace', '--pmc', ...names, ...filters] });
    let execution = await execute(counters);
    // ROCm 6.3 aborts at a counter that it lacks, which only a failed listing lets through.
    const known = counters.filter((name) => execution.fatal.found?.includes(name) ?? true);
    if (!succeeded(execution.finished) && known.length > 0 && known.length < counters.length) {
      execution = await execute(known);
    }

    const trouble = known.length > 0 && troubleWith(execution);
    if (!trouble) this.keep(execution, counters, known);
    else if (this.isHopeless(execution)) this.giveUp(trouble, counters);
    else this.side.warn(`A counter pass ${trouble} The timings stand. Not collected: ${listed(counters)}.`);
  }

  /** After a hang, or where the GPU counts nothing, other passes would only cost as much again. */
  private isHopeless({ finished, flaw }: Execution): boolean {
    return finished.ending === 'timed out' || (flaw?.message.includes('counted nothing') ?? false);
  }

  private giveUp(trouble: string, asked: string[]): void {
    const lost = [...asked, ...this.pending.splice(0).flatMap(({ counters }) => counters)];
    this.side.warn(
      `A counter pass ${trouble} The timings stand, and no other pass is tried. Not collected: ${listed(lost)}.`,
    );
  }

  private keep({ profile = emptyProfile() }: Execution, asked: string[], known: string[]): void {
    const { side } = this;
    side.add({ ...profile, runs: [], hostRuns: [] });
    const returned = counterNames(profile);
    const missing = asked.filter((name) => !returned.includes(name));
    if (missing.length === 0) return;
    const { counterIterations } = side.settings;
    const hint =
      counterIterations && returned.length === 0 && missing.every((name) => known.includes(name))
        ? ` Check that the kernels run often enough for counter-iterations ${counterIterations}.`
        : this.hintFor(missing);
    side.warn(`rocprofv3 did not return ${listed(missing)}.${hint}`);
  }

  private hintFor(missing: string[]): string {
    const known = [...(findTarget(this.side.profile.environment.target)?.counters.keys() ?? [])];
    const typo = missing.find((name) => !known.includes(name));
    return (typo && suggest(typo, known)) || ' "rocprof-gate counters" lists what this GPU offers.';
  }

  private allKernels(): string[] {
    return [...new Set(this.side.profile.launches.map(({ kernel }) => kernel))];
  }
}

export const counters: MakeCollector = (side) => new Counters(side);
