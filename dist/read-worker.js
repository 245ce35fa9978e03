import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  buffersOf,
  runJob
} from "./formats.threads.jobs.shared.js";
import {
  describeFailure
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/read-worker.ts
import { on } from "node:events";
import { parentPort } from "node:worker_threads";
for await (const [request] of parentPort ? on(parentPort, "message") : []) {
  const reply = await runJob(request).then(
    (output) => ({ output }),
    (error) => ({ failure: describeFailure(error) })
  );
  parentPort?.postMessage(reply, "output" in reply ? buffersOf(request.name, reply.output) : []);
}
