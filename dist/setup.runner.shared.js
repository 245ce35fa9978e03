import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Workspace,
  describeWorkload
} from "./measure.counters.counter-file.shared.js";
import {
  withJob
} from "./system.job.shared.js";

// src/setup/runner.ts
function onRunner(settings, say, body) {
  return withJob(say, async (job) => {
    const workspace = new Workspace({ ...job, settings });
    const workload = describeWorkload(workspace.launcher, settings.run ?? [], workspace.cwd);
    return body({ job, workspace, workload }).finally(() => workspace.close());
  });
}

export {
  onRunner
};
