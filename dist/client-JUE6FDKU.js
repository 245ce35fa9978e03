import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
} from "./chunk-76G3UWGH.js";
import "./chunk-EFESS55N.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";
export {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
};
