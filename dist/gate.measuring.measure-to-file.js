import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkOutputs
} from "./gate.outputs.shared.js";
import {
  measure
} from "./compare.outlook.shared.js";
import "./measure.collectors.multiplexing.shared.js";
import "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import "./baselines.layout.shared.js";
import "./formats.read.shared.js";
import "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import {
  writeProfileFile
} from "./formats.profile-file.shared.js";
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
import "./compare.judge.shared.js";
import "./compare.causes.kernel.shared.js";
import "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.environment.shared.js";
import "./metrics.build.shared.js";
import "./metrics.profile-view.shared.js";
import "./metrics.counters.shared.js";
import "./metrics.code.shared.js";
import "./counters.devices.shared.js";
import "./profile.changed-builds.shared.js";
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
import {
  kernelsOf
} from "./profile.kernels.shared.js";
import "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./system.lock.shared.js";
import {
  changedFiles,
  findCheckout
} from "./git.checkout.shared.js";
import "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import {
  writeWhole
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/gate/measuring/measure-to-file.ts
import { readFileSync } from "node:fs";
async function cleanCommit({ workingDirectory = "." }) {
  try {
    const checkout = await findCheckout(workingDirectory);
    return checkout && (await changedFiles(checkout)).length === 0 ? checkout.head : void 0;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
async function measureToFile(settings, files, say) {
  await checkOutputs({ "--output": files.output, "--log": files.log }, [], settings);
  await withJob(say, async (job) => {
    try {
      const alone = { ...settings, baselineRun: void 0, baselineRocprofv3: void 0 };
      const commit = await cleanCommit(settings);
      const { profile, executions } = await measure({ ...job, settings: alone, record: true });
      writeProfileFile(files.output, { ...profile, commit });
      for (const warning of profile.warnings) say(`Warning: ${warning}`);
      const gpu = profile.environment.product ?? profile.environment.target ?? "an unknown GPU";
      say(`Wrote ${files.output} (${gpu}, executions: ${executions}, kernels: ${kernelsOf(profile).length})`);
    } finally {
      if (files.log !== void 0) writeWhole(files.log, readFileSync(job.fullLogFile));
    }
  });
}
export {
  measureToFile
};
