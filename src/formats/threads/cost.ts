// How many threads some files repay.
import { availableParallelism } from 'node:os';
import type { FoundFile } from '../discover/sources.ts';

/** Rough, as `npm run bench` gives them. Most rows of a counter file are compared and not parsed. */
const BYTES_PER_SECOND = { counters: 1000e6, text: 300e6, database: 100e6, roctracer: 60e6, gzip: 20e6 };
/** A thread must start, and compile all that it runs. That costs less where idle cores take it on. */
const SECONDS_PER_THREAD = { amongIdleCores: 0.1, onEveryCore: 0.25 };

export function secondsToRead({ path, kind, bytes }: FoundFile): number {
  if (path.endsWith('.gz')) return bytes / BYTES_PER_SECOND.gzip;
  if (kind === 'roctracer') return bytes / BYTES_PER_SECOND.roctracer;
  if (kind === 'rocpd' || kind === 'database') return bytes / BYTES_PER_SECOND.database;
  return bytes / (path.includes('counter_collection') ? BYTES_PER_SECOND.counters : BYTES_PER_SECOND.text);
}

/** This thread included. */
export function threadsFor(seconds: number, cores = availableParallelism()): number {
  const { amongIdleCores, onEveryCore } = SECONDS_PER_THREAD;
  return Math.floor(Math.max(1, Math.min(cores / 2, seconds / amongIdleCores), Math.min(cores, seconds / onEveryCore)));
}
