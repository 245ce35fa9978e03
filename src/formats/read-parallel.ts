import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { sumBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Source } from './discover/sources.ts';
import { readSource } from './read-source.ts';
import type { Reply, Request } from './read-worker.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import type { Reading } from './tally/source-tally.ts';

/** A thread takes about as long to start as this much takes to read. */
const BYTES_PER_THREAD = 16 << 20;
const MAX_THREADS = 8;
/** Left alone, V8 grows its young heap for as long as a file goes on. Only a worker's can be held. */
const HEAP = { maxYoungGenerationSizeMb: 24 };

async function readOn(worker: Worker, request: Request): Promise<Reading> {
  worker.postMessage(request);
  const [reply] = (await once(worker, 'message')) as [Reply];
  if ('failure' in reply) throw new UserError(reply.failure);
  return reply.reading;
}

/** Reads the sources on as many cores as pay off, and gives the readings in the sources' order. */
export async function readSources(sources: Source[], options: TallyOptions): Promise<Reading[]> {
  const bytes = sumBy(sources, ({ main, companions }) => sumBy([main, ...companions], (file) => file.bytes));
  const threads = Math.min(availableParallelism(), MAX_THREADS, sources.length, Math.floor(bytes / BYTES_PER_THREAD));
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL('./read-worker.js', import.meta.url), { resourceLimits: HEAP }),
  );
  const readers = workers.map((worker) => (source: Source) => readOn(worker, { source, options }));

  const queue = [...sources.entries()].sort(([, a], [, b]) => b.main.bytes - a.main.bytes);
  const readings: Reading[] = [];
  const drain = async (read: (source: Source) => Promise<Reading>) => {
    for (let next = queue.shift(); next; next = queue.shift()) readings[next[0]] = await read(next[1]);
  };
  try {
    await Promise.all(threads > 0 ? readers.map(drain) : [drain((source) => readSource(source, options))]);
    return readings;
  } finally {
    queue.length = 0;
    for (const worker of workers) void worker.terminate();
  }
}
