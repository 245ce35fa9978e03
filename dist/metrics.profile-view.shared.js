import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  CounterTable,
  deriveMetrics,
  hardwareOf
} from "./metrics.counters.shared.js";
import {
  withCodeResources
} from "./metrics.code.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  trustedResources
} from "./metrics.occupancy.shared.js";
import {
  RESOURCES,
  codeOf,
  trustedRuns
} from "./hardware.device.shared.js";
import {
  kernelsOf,
  steadyNs,
  sumAt
} from "./profile.kernels.shared.js";
import {
  maxBy,
  sumBy
} from "./collections.shared.js";

// src/metrics/profile-view.ts
var ProfileView = class {
  constructor(profile) {
    this.profile = profile;
    this.runs = trustedRuns(profile);
    this.hardware = hardwareOf(profile);
  }
  profile;
  runs;
  hardware;
  table;
  all;
  timed;
  get kernels() {
    this.all ??= kernelsOf(this.profile);
    return this.all;
  }
  /** Built on first use: most profiles of a history are only asked for times. */
  get counters() {
    this.table ??= new CounterTable(this.profile);
    return this.table;
  }
  launch(at) {
    return this.profile.launches[at];
  }
  /** In the mean run, warm-up included. */
  mean(column, launches) {
    let total = 0;
    for (const run of this.runs) total += sumAt(column === "calls" ? run.calls : run.totalNs, launches);
    return total / (this.runs.length || 1);
  }
  /** After warm-up, in the median run. */
  perCallNs(launches) {
    return median(this.runs.map((run) => steadyNs(run, launches)).filter(Boolean)) || void 0;
  }
  /** The kernels that were timed. One that only a pass launched has no place in any total. */
  timedKernels() {
    this.timed ??= this.kernels.filter(({ launches }) => this.runs.some(({ calls }) => sumAt(calls, launches) > 0));
    return this.timed;
  }
  /** The average call of these groups, or of those among them that a pass covered, so that counts and time agree. */
  averageCall(groups) {
    const timed = groups.filter(({ launches, weight }) => weight > 0 && this.mean("calls", launches) > 0);
    const covered = timed.filter(({ launches }) => this.counters.covers(launches));
    const measured = covered.length > 0 ? covered : timed;
    const weightedNs = ({ launches, weight }) => weight * this.mean("totalNs", launches) / this.mean("calls", launches);
    const heaviest = (maxBy(timed, weightedNs)?.launches ?? []).map((at) => this.launch(at));
    const resources = {};
    for (const resource of RESOURCES) resources[resource] = maxBy(heaviest, (each) => each[resource] ?? -1)?.[resource];
    const { environment } = this.profile;
    const code = heaviest[0] && codeOf(this.profile, heaviest[0].kernel);
    return {
      counters: this.counters.perCall(covered),
      durationNs: sumBy(measured, weightedNs) / (sumBy(measured, ({ weight }) => weight) || 1),
      workgroup: heaviest[0]?.workgroup ?? 0,
      resources: withCodeResources(trustedResources(resources, environment), code, environment.target)
    };
  }
  metricsOf(call) {
    return deriveMetrics(call, this.hardware);
  }
  /** The kernel's own average call. */
  callOf(kernel) {
    return this.averageCall(this.shapesOf(kernel));
  }
  /** The kernel's shapes, each weighted by its own calls. */
  shapesOf({ shapes }) {
    return shapes.map(({ launches }) => ({ launches, weight: this.mean("calls", launches) }));
  }
};

export {
  ProfileView
};
