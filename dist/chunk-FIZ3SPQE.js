import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Workspace,
  ask,
  describeWorkload,
  hostGpus,
  lastOutput
} from "./chunk-EKNORUJZ.js";
import {
  join
} from "./chunk-AC646F5A.js";
import {
  withJob
} from "./chunk-JDNUJW2Y.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/measure/listing.ts
function parseListing(text) {
  const counter = /^(?:gpu-agent\d+:|Counter_Name\s*:|Name:)\t(\w+)\s*\nDescription\s*:(.*)/gm;
  return {
    target: /^name\s*:\s*(gfx\w+)/im.exec(text)?.[1],
    counters: new Map([...text.matchAll(counter)].map(([, name = "", description = ""]) => [name, description.trim()]))
  };
}
async function listCounters(workspace, workload, profiler) {
  const option = ["--list-avail", "--list-metrics"].find((each) => profiler.options.has(each));
  if (!option) {
    throw new UserError(`${profiler.path} has no option that lists counters. Use "counters --target", such as gfx942.`);
  }
  const { finished, answer } = await ask(workspace, workload, `${join([profiler.path, option])} >listing`);
  const { counters, target = hostGpus()[0]?.target } = parseListing(answer("listing"));
  if (counters.size > 0) return { target, counters };
  throw new UserError(
    `rocprofv3 listed no counters, so it reaches no GPU. Check access to /dev/kfd and /dev/dri. "counters --target" needs no GPU.${lastOutput(finished)}`
  );
}

// src/setup/runner.ts
function onRunner(settings, body) {
  return withJob(console.error, async (job) => {
    const workspace = new Workspace({ ...job, settings });
    const workload = describeWorkload(workspace.launcher, settings.run ?? [], workspace.cwd);
    return body({ job, workspace, workload }).finally(() => workspace.close());
  });
}

export {
  listCounters,
  onRunner
};
