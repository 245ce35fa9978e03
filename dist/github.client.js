import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
} from "./github.client.shared.js";
import "./actions.github.lib.context.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
};
