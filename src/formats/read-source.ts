// Runs the right parser over each file of a source.
import { sumBy } from '../collections.ts';
import { notProfilerOutput } from './discover/foreign.ts';
import type { Kind } from './discover/kinds.ts';
import type { Source } from './discover/sources.ts';
import { checkLimit } from './limits.ts';
import { readLargeTable } from './parse/csv/slices.ts';
import type { Sink } from './records.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import { type Reading, SourceTally } from './tally/source-tally.ts';
import { secondsToRead, threadsFor } from './threads/cost.ts';
import { inThreads } from './threads/pool.ts';

async function readDatabase(path: string, sink: Sink, threads: number): Promise<void> {
  const [{ withDatabase }, { readRocpd }, { readRpd }, { readRocprofDatabase }] = await Promise.all([
    import('./parse/sqlite/database.ts'),
    import('./parse/sqlite/rocpd.ts'),
    import('./parse/sqlite/rpd.ts'),
    import('./parse/sqlite/rocprof.ts'),
  ]);
  await withDatabase(path, (database) => {
    if (database.has('rocpd_info_agent')) return readRocpd(database, sink, threads);
    if (database.has('rocpd_op')) return readRpd(database, sink, threads);
    if (database.has('OPS') || database.has('KERN') || database.has('HSA'))
      return readRocprofDatabase(database, sink, threads);
    throw notProfilerOutput(path);
  });
}

const machineTables = () => import('./parse/csv/machine.ts');

/** Most load their code only when a file needs it. */
const PARSERS: Partial<Record<Kind, (path: string, sink: Sink, threads: number) => Promise<unknown>>> = {
  dispatches: (...file) => readLargeTable('dispatches', ...file),
  operations: (...file) => readLargeTable('dispatches', ...file),
  'host-events': (...file) => readLargeTable('host-events', ...file),
  rocpd: readDatabase,
  database: readDatabase,
  json: async (...file) => (await import('./parse/json/rocprofv3.ts')).readRocprofv3Json(...file),
  pytorch: async (...file) => (await import('./parse/json/pytorch.ts')).readPytorchTrace(...file),
  statistics: async (path, sink) => (await import('./parse/csv/statistics.ts')).readStatistics(path, sink),
  agents: async (path, sink) => (await machineTables()).readAgentTable(path, sink),
  system: async (path, sink) => (await machineTables()).readSystemTable(path, sink),
  rocminfo: async (path, sink) => (await import('./parse/rocminfo.ts')).readRocminfo(path, sink),
};

const pathsOf = ({ main, companions }: Source, wanted: Kind) =>
  [...companions, main].filter(({ kind }) => kind === wanted).map(({ path }) => path);

export async function readInto(source: Source, sink: Sink, threads = 1): Promise<void> {
  for (const { path, kind } of [...source.companions, source.main]) await PARSERS[kind]?.(path, sink, threads);
  if (source.main.kind !== 'roctracer') return;
  await (await import('./parse/roctracer/read.ts')).readRoctracer(pathsOf(source, 'roctracer'), sink, threads);
}

export interface SourceJob {
  source: Source;
  options: TallyOptions;
  /** How many may share each of its files. */
  threads: number;
}

export async function readSource({ source, options, threads }: SourceJob): Promise<Reading> {
  const tally = new SourceTally(source.main.path, options);
  await readInto(source, tally, threads);
  const reading = tally.finish();
  const [ceilingsFile] = pathsOf(source, 'ceilings');
  const ceilings = ceilingsFile === undefined ? undefined : await (await machineTables()).readCeilings(ceilingsFile);
  for (const { profile } of reading.parts) profile.ceilings = ceilings;
  return reading;
}

/** Reads the sources on as many cores as pay off, and gives the readings in the sources' order. */
export async function readSources(
  sources: Source[],
  { warmup, perDispatch, region }: TallyOptions,
): Promise<Reading[]> {
  const secondsOf = ({ main, companions }: Source) => sumBy([main, ...companions], secondsToRead);
  const seconds = sumBy(sources, secondsOf);
  const cores = threadsFor(seconds);
  const jobs = [...sources.entries()]
    .sort(([, a], [, b]) => secondsOf(b) - secondsOf(a))
    .map(([at, source]) => {
      const share = secondsOf(source) / seconds || 0;
      return { at, source, options: { warmup, perDispatch, region }, threads: Math.max(1, Math.round(cores * share)) };
    });
  const sharing = {
    threads: Math.max(1, cores - sumBy(jobs, ({ threads }) => threads - 1)),
    batch: 1,
    ahead: jobs.length,
  };
  const readings: Reading[] = [];
  let [next, rows] = [0, 0];
  for await (const reading of inThreads('source', jobs, sharing)) {
    readings[jobs[next++]?.at ?? 0] = reading;
    rows += sumBy(reading.parts, ({ dispatchIds }) => dispatchIds.length);
    if (perDispatch) checkLimit('rows', rows, reading.path);
  }
  return readings;
}
