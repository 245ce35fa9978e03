// Counter passes. One that fails costs its counters, and nothing else.
import { suggest } from '../../config/suggest.ts';
import { findTarget } from '../../hardware/targets.ts';
import { counterNames, emptyProfile } from '../../profile/profile.ts';
import { type PlannedPass, planPasses } from '../counters/plan.ts';
import { succeeded } from '../processes/child.ts';
import { iterationOptions, kernelOptions, selectKernels } from '../rocprofv3/filters.ts';
import { firmwareHazard } from '../rocprofv3/hazards.ts';
import type { Side } from '../side.ts';
import type { Collector, MakeCollector, Situation, Step } from './collector.ts';
import { troubleWith } from './trouble.ts';

const listed = (names: string[]) => names.slice(0, 24).join(', ') + (names.length > 24 ? ', …' : '');

class Counters implements Collector {
  private pending?: PlannedPass[];
  private passesHang = false;
  private readonly iterations: string[];

  constructor(private readonly side: Side) {
    this.iterations = iterationOptions(side.settings.counterIterations);
  }

  next(situation: Situation): Step | undefined {
    const { selection, profile } = this.side;
    const pending = this.pending ?? planPasses(selection, profile.environment.target ?? 'gfx942');
    const takesAll = situation.record || selection.set !== 'auto';
    const needed = pending.filter(({ screens }) => screens || takesAll);
    const step = (purpose: Step['purpose'], [pass]: PlannedPass[], executions: number): Step | undefined =>
      pass && {
        label: 'counter pass',
        purpose,
        executions,
        take: () => {
          this.pending = pending.filter((each) => each !== pass);
          return this.count(pass.counters);
        },
      };
    if (needed.length > 0 || pending.length === 0) return step('judge', needed, needed.length);
    const { lacksCounters, hasMoved } = situation.outlook;
    return lacksCounters || (hasMoved && situation.canAffordRun) ? step('explain', pending, pending.length) : undefined;
  }

  private async count(counters: string[]): Promise<void> {
    const { side } = this;
    const hazard = firmwareHazard([side.profile.environment, ...side.profiler.gpus]);
    if (hazard) return side.warn(hazard);
    if (this.passesHang) return side.warn(`Not collected, since an earlier counter pass hung: ${listed(counters)}.`);
    const names = [...new Set(side.profile.launches.map(({ kernel }) => kernel))];
    const kernels = selectKernels(side.settings.counterKernels ?? [], names);
    if (kernels.length === 0) return side.warn('counter-kernels matches no kernel, so no counters were collected.');

    const filters = [...kernelOptions(kernels, names), ...this.iterations];
    const execute = (asked: string[]) =>
      side.execute({ kind: 'pass', options: ['--kernel-trace', '--pmc', ...asked, ...filters] });
    let execution = await execute(counters);
    const known = counters.filter((name) => execution.fatal.found?.includes(name) ?? true);
    if (!succeeded(execution.finished) && known.length > 0 && known.length < counters.length) {
      execution = await execute(known);
    }

    this.passesHang = execution.finished.ending === 'timed out';
    const trouble = known.length > 0 && troubleWith(execution);
    if (trouble) return side.warn(`A counter pass ${trouble} The timings stand. Not collected: ${listed(counters)}.`);

    const { profile = emptyProfile() } = execution;
    side.add({ ...profile, runs: [], hostRuns: [] });
    const returned = counterNames(profile);
    const missing = counters.filter((name) => !returned.includes(name));
    if (missing.length > 0) side.warn(`rocprofv3 did not return ${listed(missing)}.${this.whyMissing(missing, known)}`);
  }

  private whyMissing(missing: string[], known: string[]): string {
    const { counterIterations } = this.side.settings;
    if (counterIterations && missing.every((name) => known.includes(name))) {
      return ` Check that the kernels run often enough for counter-iterations ${counterIterations}.`;
    }
    const offered = [...(findTarget(this.side.profile.environment.target)?.counters.keys() ?? [])];
    const typo = missing.find((name) => !offered.includes(name));
    return (typo && suggest(typo, offered)) || ' "rocprof-gate counters" lists what this GPU offers.';
  }
}

export const counters: MakeCollector = (side) => new Counters(side);
