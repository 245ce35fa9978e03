import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  runJob
} from "./formats.threads.jobs.shared.js";
import {
  describeFailure
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/read-worker.ts
import { parentPort } from "node:worker_threads";
parentPort?.on("message", async (request) => {
  const { index } = request;
  const reply = await runJob(request).then(
    (output) => ({ index, output }),
    (error) => ({ index, failure: describeFailure(error) })
  );
  parentPort?.postMessage(reply);
});
