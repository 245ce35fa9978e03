import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readSource
} from "./chunk-2K7SOJVA.js";
import "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import {
  describeFailure
} from "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";

// src/formats/read-worker.ts
import { parentPort } from "node:worker_threads";
parentPort?.on("message", async ({ source, options }) => {
  const reply = await readSource(source, options).then(
    (reading) => ({ reading }),
    (error) => ({ failure: describeFailure(error) })
  );
  parentPort?.postMessage(reply);
});
