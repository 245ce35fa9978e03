import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  masked,
  secretsIn
} from "./measure.isolation.shared.js";
import {
  serializeProfile
} from "./profile.dead-counters.shared.js";
import {
  renderResults
} from "./report.render.shared.js";
import {
  writeWhole
} from "./system.files.shared.js";

// src/gate/report-files.ts
import { readFileSync } from "node:fs";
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
    writeWhole(join(folder, REPORT_FILES[format]), await renderResults(results, format));
  }
  if (profile) writeWhole(join(folder, REPORT_FILES.profile), serializeProfile(profile));
  const log = readFileSync(job.logFile, "utf8");
  writeWhole(join(folder, REPORT_FILES.log), masked(log, secretsIn(process.env, settings.githubToken)));
}

export {
  REPORT_FILES,
  writeReportFiles
};
