import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  removeFolder,
  withJob
} from "./system.job.shared.js";
import "./system.uncaught.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  removeFolder,
  withJob
};
