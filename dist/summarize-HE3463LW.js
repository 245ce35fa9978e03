import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  hostCallsOf,
  longestFirst,
  overviewOf,
  summarize,
  summarizeKernel
} from "./chunk-TXLLM2GU.js";
import "./chunk-KSE6FBIT.js";
import "./chunk-S4Y3QBOM.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-JAU2JNIT.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-IQJLUGHW.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-YIQBNRFN.js";
import "./chunk-V4V47UKI.js";
export {
  hostCallsOf,
  longestFirst,
  overviewOf,
  summarize,
  summarizeKernel
};
