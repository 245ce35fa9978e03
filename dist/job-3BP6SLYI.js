import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  removeFolder,
  withJob
} from "./chunk-JDNUJW2Y.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";
export {
  removeFolder,
  withJob
};
