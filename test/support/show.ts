import { readRuns } from '../../src/formats/read.ts';
import { summarize } from '../../src/metrics/summarize.ts';

export const READ = { warmup: 1 };

/** What `show` gives for these paths. */
export async function show(...paths: string[]) {
  return summarize(await readRuns(paths, { ...READ, allowNoKernels: true }));
}
