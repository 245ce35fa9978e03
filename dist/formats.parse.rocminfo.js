import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isRocminfo,
  readRocminfo
} from "./formats.parse.rocminfo.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  isRocminfo,
  readRocminfo
};
