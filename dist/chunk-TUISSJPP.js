import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// examples/workload/gpu.ts
import { appendFileSync } from "node:fs";
import { join } from "node:path";
var EVENTS_VARIABLE = "SIMULATOR_EVENTS";
function submit(events) {
  const folder = process.env[EVENTS_VARIABLE];
  if (folder === void 0) return;
  appendFileSync(join(folder, `${process.pid}.jsonl`), events.map((event) => `${JSON.stringify(event)}
`).join(""));
}
var inRange = (name, events) => [{ push: name }, ...events, { pop: true }];

export {
  EVENTS_VARIABLE,
  submit,
  inRange
};
