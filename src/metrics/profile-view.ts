import { maxBy, sumBy } from '../collections.ts';
import { codeOf } from '../profile/code.ts';
import { type Kernel, kernelsOf, steadyNs, sumAt } from '../profile/kernels.ts';
import { type Launch, type Profile, RESOURCES, type Resources, type Run, trustedRuns } from '../profile/profile.ts';
import { median } from '../stats/order.ts';
import { withCodeResources } from './code.ts';
import { CounterTable, type Weighted } from './counters.ts';
import { type Call, type Derived, deriveMetrics, type Hardware, hardwareOf } from './derive.ts';
import { trustedResources } from './occupancy.ts';

/** A profile, indexed for the questions that summaries and comparisons ask of it. */
export class ProfileView {
  readonly runs: Run[];
  readonly hardware: Hardware;
  private table?: CounterTable;
  private all?: Kernel[];
  private timed?: Kernel[];

  constructor(readonly profile: Profile) {
    this.runs = trustedRuns(profile);
    this.hardware = hardwareOf(profile);
  }

  get kernels(): Kernel[] {
    this.all ??= kernelsOf(this.profile);
    return this.all;
  }

  /** Built on first use: most profiles of a history are only asked for times. */
  get counters(): CounterTable {
    this.table ??= new CounterTable(this.profile);
    return this.table;
  }

  launch(at: number): Launch {
    return this.profile.launches[at] as Launch;
  }

  /** In the mean run, warm-up included. */
  mean(column: 'calls' | 'totalNs', launches: number[]): number {
    let total = 0;
    for (const run of this.runs) total += sumAt(column === 'calls' ? run.calls : run.totalNs, launches);
    return total / (this.runs.length || 1);
  }

  /** After warm-up, in the median run. */
  perCallNs(launches: number[]): number | undefined {
    return median(this.runs.map((run) => steadyNs(run, launches)).filter(Boolean)) || undefined;
  }

  /** The kernels that were timed. One that only a pass launched has no place in any total. */
  timedKernels(): Kernel[] {
    this.timed ??= this.kernels.filter(({ launches }) => this.runs.some(({ calls }) => sumAt(calls, launches) > 0));
    return this.timed;
  }

  /** The average call of these groups, or of those among them that a pass covered, so that counts and time agree. */
  averageCall(groups: Weighted[]): Call {
    const timed = groups.filter(({ launches, weight }) => weight > 0 && this.mean('calls', launches) > 0);
    const covered = timed.filter(({ launches }) => this.counters.covers(launches));
    const measured = covered.length > 0 ? covered : timed;
    const weightedNs = ({ launches, weight }: Weighted) =>
      (weight * this.mean('totalNs', launches)) / this.mean('calls', launches);

    const heaviest = (maxBy(timed, weightedNs)?.launches ?? []).map((at) => this.launch(at));
    const resources: Resources = {};
    for (const resource of RESOURCES) resources[resource] = maxBy(heaviest, (each) => each[resource] ?? -1)?.[resource];
    const { environment } = this.profile;
    const code = heaviest[0] && codeOf(this.profile, heaviest[0].kernel);
    return {
      counters: this.counters.perCall(covered),
      durationNs: sumBy(measured, weightedNs) / (sumBy(measured, ({ weight }) => weight) || 1),
      workgroup: heaviest[0]?.workgroup ?? 0,
      resources: withCodeResources(trustedResources(resources, environment), code, environment.target),
    };
  }

  metricsOf(call: Call): Derived {
    return deriveMetrics(call, this.hardware);
  }

  /** The kernel's own average call. */
  callOf(kernel: Kernel): Call {
    return this.averageCall(this.shapesOf(kernel));
  }

  /** The kernel's shapes, each weighted by its own calls. */
  shapesOf({ shapes }: Kernel): Weighted[] {
    return shapes.map(({ launches }) => ({ launches, weight: this.mean('calls', launches) }));
  }
}
