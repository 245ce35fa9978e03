import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  masked,
  secretsIn
} from "./chunk-AC646F5A.js";
import {
  serializeProfile
} from "./chunk-BZEJ4EOP.js";
import {
  renderResults
} from "./chunk-7ZVPEN3D.js";

// src/gate/report-files.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var REPORT_FILES = {
  json: "comparison.json",
  html: "report.html",
  markdown: "report.md",
  profile: "profile.json",
  log: "log.txt"
};
async function writeReportFiles(folder, { results, profile, job, settings }) {
  for (const format of ["json", "html", "markdown"]) {
    writeFileSync(join(folder, REPORT_FILES[format]), await renderResults(results, format));
  }
  if (profile) writeFileSync(join(folder, REPORT_FILES.profile), serializeProfile(profile));
  const log = readFileSync(job.logFile, "utf8");
  writeFileSync(join(folder, REPORT_FILES.log), masked(log, secretsIn(process.env, settings.githubToken)));
}

export {
  REPORT_FILES,
  writeReportFiles
};
