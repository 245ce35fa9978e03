import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  clip,
  inertJson,
  markdownBlock,
  markdownCode,
  markdownText,
  oneLine,
  terminalSafe
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";
export {
  clip,
  inertJson,
  markdownBlock,
  markdownCode,
  markdownText,
  oneLine,
  terminalSafe
};
