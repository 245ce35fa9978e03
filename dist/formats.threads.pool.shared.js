import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  runJob
} from "./formats.threads.jobs.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/threads/pool.ts
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
var HEAP = { maxYoungGenerationSizeMb: 12 };
var inPieces = (threads) => ({ threads, batch: 3, ahead: 8 * threads });
async function* inThreads(name, inputs, { threads, batch, ahead }) {
  const done = /* @__PURE__ */ new Map();
  let [started, yielded] = [0, 0];
  let wake = () => {
  };
  const mayStart = () => started < Math.min(inputs.length, yielded + ahead);
  const nextRequest = () => ({ name, input: inputs[started], index: started++ });
  const helpers = Array.from({ length: Math.min(threads, inputs.length) - 1 }, () => {
    const worker = new Worker(new URL("./read-worker.js", import.meta.url), { resourceLimits: HEAP });
    let busy = 0;
    const feed = () => {
      for (; busy < batch && mayStart(); busy++) worker.postMessage(nextRequest());
    };
    worker.on("message", (reply) => {
      done.set(reply.index, "failure" in reply ? { error: new UserError(reply.failure) } : reply);
      busy--;
      feed();
      wake();
    });
    worker.on("error", (error) => {
      for (let index = yielded; index < inputs.length; index++) done.set(index, { error });
      wake();
    });
    return { worker, feed };
  });
  try {
    while (yielded < inputs.length) {
      const outcome = done.get(yielded);
      const own = !outcome && mayStart() && nextRequest();
      for (const { feed } of helpers) feed();
      if (outcome) {
        if ("error" in outcome) throw outcome.error;
        done.delete(yielded++);
        yield outcome.output;
      } else if (own) {
        const settled = runJob(own).then(
          (output) => ({ output }),
          (error) => ({ error })
        );
        done.set(own.index, await settled);
      } else await new Promise((resolve) => wake = resolve);
      await setImmediate();
    }
  } finally {
    for (const { worker } of helpers) void worker.terminate();
  }
}

export {
  inPieces,
  inThreads
};
