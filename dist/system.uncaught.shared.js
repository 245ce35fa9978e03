import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/system/uncaught.ts
var CLEAN_UP_MS = 1e4;
var jobs = /* @__PURE__ */ new Set();
function whileRunning(fail) {
  jobs.add(fail);
  return () => jobs.delete(fail);
}
function exitOnUncaught(exitCode, report) {
  let hasFailed = false;
  process.on("uncaughtException", (error) => {
    if (hasFailed) return;
    hasFailed = true;
    process.once("exit", () => {
      process.exitCode = exitCode;
    });
    const end = () => {
      try {
        report(error);
      } finally {
        process.exit(exitCode);
      }
    };
    if (jobs.size === 0) end();
    for (const fail of jobs) fail(error);
    setTimeout(end, CLEAN_UP_MS).unref();
  });
}

export {
  whileRunning,
  exitOnUncaught
};
