import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  statOf
} from "./formats.discover.file-names.shared.js";
import {
  wholeText
} from "./formats.parse.text.shared.js";
import {
  checkLimit
} from "./formats.limits.shared.js";
import {
  parseProfile,
  serializeProfile
} from "./profile.dead-counters.shared.js";
import {
  isGzipped
} from "./formats.errors.shared.js";
import {
  writeWhole
} from "./system.files.shared.js";

// src/formats/profile-file.ts
import { readFileSync } from "node:fs";
async function readProfileFile(path) {
  checkLimit("profileBytes", statOf(path).size, path);
  return parseProfile(isGzipped(path) ? await wholeText(path, "profileBytes") : readFileSync(path, "utf8"), path);
}
function writeProfileFile(path, profile) {
  writeWhole(path, serializeProfile(profile));
}

export {
  readProfileFile,
  writeProfileFile
};
