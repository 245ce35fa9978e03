import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/baselines/layout.ts
import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
var DIGEST_LENGTH = 8;
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, DIGEST_LENGTH);
}
var UNKNOWN = "0";
var ACCEPTS_DRIFT = "_drift";
var gpuOf = (environment) => environment.replace(/-roc(m\d|prof).*/, "");
function safeName(text) {
  if (/^[a-z0-9][a-z0-9_-]{0,59}$/.test(text)) return text;
  const readable = text.replace(/[^A-Za-z0-9_]+/g, "-").replace(/^-|-$/g, "");
  return `${readable.slice(0, 60) || "x"}.${digest(text)}`;
}
function hasKey(record, key) {
  const stored = { ...key, workload: safeName(key.workload) };
  return isDeepStrictEqual(record, { ...record, ...stored });
}
function newRecordPath(key) {
  const { workload, environment, commit, job, run, attempt } = key;
  const time = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "");
  const name = [commit, time, job.matrix, job.inputs, run, attempt, randomBytes(4).toString("hex")].join("-");
  return `${safeName(workload)}/${environment}/${commit.slice(0, 2)}/${name}${key.acceptsDrift ? ACCEPTS_DRIFT : ""}.json`;
}
var RECORD = /^([^/]+)\/([^/]+)\/\w\w\/([0-9a-f]{40,64})-(\w+)-(\w+)-(\w+)-(\w+)-(\w+)-\w+\.json$/;
function recordsAmong(files, prefix = "") {
  return files.flatMap((file) => {
    const parts = RECORD.exec(file.path.slice(prefix.length));
    if (!parts) return [];
    const [
      ,
      workload = "",
      environment = "",
      commit = "",
      time = "",
      matrix = "",
      inputs = "",
      run = "",
      attempt = ""
    ] = parts;
    const acceptsDrift = file.path.endsWith(`${ACCEPTS_DRIFT}.json`);
    return [{ ...file, workload, environment, commit, time, job: { matrix, inputs }, run, attempt, acceptsDrift }];
  });
}

export {
  DIGEST_LENGTH,
  digest,
  UNKNOWN,
  gpuOf,
  safeName,
  hasKey,
  newRecordPath,
  recordsAmong
};
