// An uncaught error must not end the process with code 1, which means a regression, nor leave a workload running.

/** A job that has not ended by then is left to its watchdog. */
const CLEAN_UP_MS = 10_000;

const jobs = new Set<(error: unknown) => void>();

/** Until the returned function is called, an uncaught error goes to `fail`, which is to end the job in good order. */
export function whileRunning(fail: (error: unknown) => void): () => void {
  jobs.add(fail);
  return () => jobs.delete(fail);
}

/** For an entry to call once. `report` may fail too, as on a full disk. */
export function exitOnUncaught(exitCode: number, report: (error: unknown) => void): void {
  let hasFailed = false;
  process.on('uncaughtException', (error) => {
    if (hasFailed) return;
    hasFailed = true;
    process.once('exit', () => {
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
