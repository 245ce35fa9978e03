import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// examples/workload/gpu.ts
import { appendFileSync } from "node:fs";
import { join } from "node:path";
var EVENTS_VARIABLE = "SIMULATOR_EVENTS";
var SIGNALS_VARIABLE = "SIMULATOR_TAKES_SIGNALS";
function submit(events) {
  const folder = process.env[EVENTS_VARIABLE];
  if (folder === void 0) return;
  appendFileSync(join(folder, `${process.pid}.jsonl`), events.map((event) => `${JSON.stringify(event)}
`).join(""));
}
function onSignal(signal, handler) {
  const profilers = () => {
    submit([{ unfinished: false }]);
    process.kill(process.pid, signal);
  };
  process.once(signal, process.env[SIGNALS_VARIABLE] ? profilers : handler);
}
var inRange = (name, events) => [{ push: name }, ...events, { pop: true }];

export {
  EVENTS_VARIABLE,
  SIGNALS_VARIABLE,
  submit,
  onSignal,
  inRange
};
