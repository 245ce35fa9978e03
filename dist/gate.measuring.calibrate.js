import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  measure
} from "./compare.outlook.shared.js";
import "./measure.collectors.multiplexing.shared.js";
import "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import "./formats.read.shared.js";
import "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import "./formats.profile-file.shared.js";
import "./formats.discover.file-names.shared.js";
import "./formats.discover.foreign.shared.js";
import "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import {
  withJob
} from "./system.job.shared.js";
import {
  typicalDetectable
} from "./compare.overall.shared.js";
import {
  judge
} from "./compare.judge.shared.js";
import "./compare.causes.kernel.shared.js";
import {
  mean,
  sampleStandardDeviation
} from "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.environment.shared.js";
import "./metrics.build.shared.js";
import "./metrics.profile-view.shared.js";
import "./metrics.counters.shared.js";
import "./metrics.code.shared.js";
import "./counters.devices.shared.js";
import {
  mergeProfiles
} from "./profile.changed-builds.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.rocminfo.shared.js";
import "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./config.figures.shared.js";
import "./ms.index.shared.js";
import "./report.escape.shared.js";
import "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./system.lock.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/compare/calibration.ts
function calibrate(jobs, given) {
  const settings = {
    ...given,
    judge: "time",
    rules: given.rules?.filter(({ metric = "time" }) => metric === "time")
  };
  const all = mergeProfiles(...jobs);
  const judgements = {
    twoRuns: judge([all], { ...all, runs: all.runs.slice(-2) }, settings),
    allRuns: judge([all], all, settings),
    sameJob: judge([{ ...all, job: "same" }], { ...all, job: "same" }, settings)
  };
  const sensitivity = (of) => ({
    twoRuns: of(judgements.twoRuns),
    allRuns: of(judgements.allRuns),
    sameJob: of(judgements.sameJob)
  });
  const kernels = judgements.allRuns.kernels.filter(({ whole }) => whole?.mayBlock).sort((a, b) => b.own.pair.after.totalNs - a.own.pair.after.totalNs).map(({ own: { pair, whole } }) => {
    const values = whole?.values.candidate ?? [];
    const nsPerCall = mean(values);
    const spread = values.length > 1 ? sampleStandardDeviation(values) / nsPerCall : 0;
    const ofKernel = sensitivity(
      ({ kernels: judged }) => judged.find(({ own }) => own.pair.name === pair.name)?.whole?.detectable
    );
    return { name: pair.name, nsPerCall, spread, ...ofKernel };
  });
  return {
    gpu: all.environment.product ?? all.environment.target,
    runs: all.runs.length,
    threshold: settings.threshold,
    verdicts: jobs.map(
      (job) => judge(
        jobs.filter((other) => other !== job),
        job,
        settings
      ).verdict
    ),
    ...sensitivity((judgement) => typicalDetectable(judgement.kernels)),
    kernels,
    warnings: judgements.allRuns.warnings
  };
}

// src/gate/measuring/calibrate.ts
async function calibrateRunner(settings, jobs, say) {
  const timeOnly = {
    ...settings,
    judge: "time",
    counters: "none",
    rules: void 0,
    hostCalls: false,
    pcSampling: false,
    baselineRun: void 0,
    baselineRocprofv3: void 0
  };
  const profiles = [];
  for (let number = 1; number <= jobs; number++) {
    const ofJob = number === 1 ? timeOnly : { ...timeOnly, build: void 0, setup: void 0 };
    const sayInJob = (line) => say(`Job ${number} of ${jobs}: ${line}`);
    profiles.push(
      await withJob(sayInJob, async (job) => (await measure({ ...job, settings: ofJob, record: true })).profile)
    );
  }
  return calibrate(profiles, settings);
}
export {
  calibrateRunner
};
