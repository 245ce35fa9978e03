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
var inPieces = (threads) => ({ threads, batch: 3, ahead: 6 * threads });
var Helper = class {
  waiting = [];
  worker;
  run(request, settle) {
    this.worker ??= new Worker(new URL("./read-worker.js", import.meta.url), { resourceLimits: HEAP }).on(
      "message",
      (reply) => this.waiting.shift()?.("failure" in reply ? { error: new UserError(reply.failure) } : reply)
    ).on("error", (error) => {
      for (const each of this.waiting.splice(0)) each({ error });
    });
    this.waiting.push(settle);
    this.worker.postMessage(request);
  }
  stop() {
    void this.worker?.terminate();
  }
};
async function* inThreads(name, inputs, { threads, batch, ahead }) {
  const helpers = Array.from({ length: threads - 1 }, () => new Helper());
  const started = [];
  let [isFirst, isBusy] = [true, false];
  let wake = () => {
  };
  const runHere = async (request, settle) => {
    isBusy = true;
    await setImmediate();
    const outcome = await runJob(request).then(
      (output) => ({ output }),
      (error) => ({ error })
    );
    isBusy = false;
    settle(outcome);
  };
  const tryToStart = (request) => {
    const least = Math.min(...helpers.map(({ waiting }) => waiting.length));
    const helper = isFirst || least >= batch ? void 0 : helpers.find(({ waiting }) => waiting.length === least);
    if (started.length >= ahead || !helper && (isBusy || started[0]?.outcome)) return false;
    const job = {};
    const settle = (outcome) => {
      job.outcome = outcome;
      wake();
    };
    isFirst = false;
    started.push(job);
    if (helper) helper.run(request, settle);
    else void runHere(request, settle);
    return true;
  };
  async function* step() {
    const outcome = started[0]?.outcome;
    if (!outcome) return await new Promise((resolve) => wake = resolve);
    if ("error" in outcome) throw outcome.error;
    started.shift();
    yield outcome.output;
    await setImmediate();
  }
  try {
    for await (const input of inputs) while (!tryToStart({ name, input })) yield* step();
    while (started.length > 0) yield* step();
  } finally {
    for (const helper of helpers) helper.stop();
  }
}

export {
  inPieces,
  inThreads
};
