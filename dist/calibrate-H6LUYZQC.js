import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  measure
} from "./chunk-ANEVL2D3.js";
import "./chunk-RBHEZERF.js";
import "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-GK43FMFM.js";
import {
  judge
} from "./chunk-4C5K44A3.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-FP7X2MNX.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-NOPKGFRC.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-JDB4334M.js";
import "./chunk-2K7SOJVA.js";
import {
  mergeProfiles
} from "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import {
  mean,
  sampleStandardDeviation
} from "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import {
  withJob
} from "./chunk-JDNUJW2Y.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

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
  const kernels = judgements.allRuns.kernels.filter(({ detectable }) => detectable !== void 0).sort((a, b) => b.subject.pair.after.totalNs - a.subject.pair.after.totalNs).map(({ subject: { pair, whole } }) => {
    const values = whole?.runs.after ?? [];
    const nsPerCall = mean(values);
    const spread = values.length > 1 ? sampleStandardDeviation(values) / nsPerCall : 0;
    const own = sensitivity(
      ({ kernels: judged }) => judged.find(({ subject }) => subject.pair.name === pair.name)?.detectable
    );
    return { name: pair.name, nsPerCall, spread, ...own };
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
    ...sensitivity(({ detectable }) => detectable),
    kernels,
    warnings: judgements.allRuns.warnings
  };
}

// src/gate/calibrate.ts
async function calibrateRunner(settings, jobs, say) {
  const timeOnly = {
    ...settings,
    judge: "time",
    counters: "none",
    rules: void 0,
    hostCalls: false,
    baselineRun: void 0,
    baselineRocprofv3: void 0
  };
  const profiles = [];
  for (let number = 1; number <= jobs; number++) {
    const ofJob = { ...timeOnly, setup: number === 1 ? settings.setup : void 0 };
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
