import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  withJob
} from "./system.job.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./system.uncaught.shared.js";
import "./system.strays.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  withJob
};
