// Finds the profiler output under a path: each file with dispatches, and the files that go with it.
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { groupBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { type Kind, kindOf } from './kinds.ts';

export interface FoundFile {
  path: string;
  kind: Kind;
  bytes: number;
}

export interface Source {
  main: FoundFile;
  companions: FoundFile[];
}

const OUTPUT_SUFFIX =
  /[_.]?(kernel_trace|counter_collection(_trace)?|agent_info|(marker|hip|hsa)_api_trace|memory_copy_trace|regions_trace|(hcc_ops|async_copy|roctx)_trace|results)?\.\w+(\.gz)?$/i;
const NAMED_AS_DISPATCHES =
  /(kernel_trace\.csv|counter_collection(_trace)?\.csv|_results\.(db|json)|pmc_perf\.csv)(\.gz)?$/;
const COMPANION_NAMES = /^(sysinfo|roofline|timestamps)\.csv|agent_info|(api|copy|regions|ops|roctx)_trace\./;

/** What rocprofv3's -o gave: the files of one process share it. */
export const prefixOf = (path: string) => basename(path).replace(OUTPUT_SUFFIX, '');
export const isMergedByCompute = (path: string) => /^pmc_perf\.csv(\.gz)?$/.test(basename(path));

export function statOf(path: string): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new UserError(
    stats ? `${path} is not a file or a folder. Save it to a file first.` : `${path} does not exist. Check the path.`,
  );
}

/** Hidden names are left out: they are rocprofv3's spool, git's data and macOS's resource forks. */
function filesIn(folder: string, depth: number, found: string[] = [], above: string[] = []): string[] {
  // A link may lead back to a folder above it.
  const real = realpathSync(folder);
  if (above.includes(real)) return found;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    const stats = name.startsWith('.') ? undefined : statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) checkLimit('files', found.push(path), folder);
    else if (stats?.isDirectory() && depth > 0) filesIn(path, depth - 1, found, [...above, real]);
  }
  return found;
}

async function identify(path: string): Promise<FoundFile> {
  const bytes = statOf(path).size;
  checkLimit('fileBytes', bytes, path);
  return { path, kind: await kindOf(path), bytes };
}

/** Gives the files that go with each of a folder's, which may be those of thousands of processes. */
function companionsAmong(siblings: FoundFile[]): (main: FoundFile) => FoundFile[] {
  const byKind = groupBy(siblings, ({ kind }) => kind);
  const byPrefix = groupBy(siblings, ({ kind, path }) => `${kind}/${prefixOf(path)}`);
  const ofKind = (kind: Kind) => byKind.get(kind) ?? [];
  const system = [...ofKind('system'), ...ofKind('ceilings')];
  return (main) => {
    if (main.kind === 'json' || main.kind === 'rocpd') return system;
    const samePrefix = (kind: Kind) => byPrefix.get(`${kind}/${prefixOf(main.path)}`) ?? [];
    const agents = samePrefix('agents')[0] ?? ofKind('agents')[0] ?? [];
    // rocprof-compute's markers join by guid, whatever the file is called.
    const hostEvents = (ofKind('system').length > 0 ? ofKind : samePrefix)('host-events');
    const events = main.kind === 'roctracer' ? samePrefix('roctracer') : withoutZippedCopies(hostEvents);
    return system.concat(
      agents,
      events.filter((file) => file !== main),
    );
  };
}

function withoutZippedCopies(files: FoundFile[]): FoundFile[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => !(path.endsWith('.gz') && paths.has(path.slice(0, -3))));
}

function sourcesIn(siblings: FoundFile[]): Source[] {
  const sources: Source[] = [];
  const companionsOf = companionsAmong(siblings);
  const taken = new Set<FoundFile>();
  // Host events that go with no dispatches are a source of their own.
  for (const kinds of [['dispatches', 'json', 'rocpd', 'roctracer'], ['host-events']]) {
    for (const main of withoutZippedCopies(siblings.filter(({ kind }) => kinds.includes(kind)))) {
      if (taken.has(main)) continue;
      const companions = companionsOf(main);
      for (const companion of companions) taken.add(companion);
      sources.push({ main, companions });
    }
  }
  return sources;
}

export interface Found {
  sources: Source[];
  files: FoundFile[];
}

const DEEPEST_FOLDER = 16;

async function findInFolder(folder: string): Promise<Found> {
  const paths = filesIn(folder, DEEPEST_FOLDER);
  const files: FoundFile[] = [];
  for (const path of paths) files.push(await identify(path));

  // pmc_perf.csv supersedes the files of its passes.
  const merged = files.filter(({ path, kind }) => kind === 'dispatches' && isMergedByCompute(path));
  const isSuperseded = ({ path }: FoundFile) =>
    !isMergedByCompute(path) && merged.some((each) => !relative(dirname(each.path), path).startsWith('..'));
  const unreadable = files.find(
    (file) =>
      (file.kind === 'empty' || file.kind === 'other') && NAMED_AS_DISPATCHES.test(file.path) && !isSuperseded(file),
  );
  // Passing over it would silently lose a rank or a pass.
  if (unreadable)
    throw unreadable.kind === 'empty' ? truncated(`${unreadable.path}:1`) : notProfilerOutput(unreadable.path);

  const sources = [...groupBy(files, ({ path }) => dirname(path)).values()].flatMap(sourcesIn);
  return { sources: sources.filter(({ main }) => !isSuperseded(main)), files };
}

async function findBeside(path: string): Promise<Found> {
  const named = await identify(path);
  if (named.kind === 'empty') throw truncated(`${path}:1`);
  // A trace may start anywhere in a program's output, and the database reader explains what it cannot read.
  const readAs: Partial<Record<Kind, Kind>> = { other: 'roctracer', 'other-database': 'rocpd' };
  const main = { ...named, kind: readAs[named.kind] ?? named.kind };
  const files = [main];
  for (const sibling of filesIn(dirname(path), 0)) {
    const isWanted = COMPANION_NAMES.test(basename(sibling)) && basename(sibling) !== basename(path);
    if (isWanted) files.push(await identify(sibling));
  }
  const isReadable = ['dispatches', 'json', 'rocpd', 'roctracer', 'host-events'].includes(main.kind);
  return {
    sources: isReadable ? [{ main, companions: companionsAmong(files)(main) }] : [],
    files: [named, ...files.slice(1)],
  };
}

export function notProfilerOutput(path: string): UserError {
  return new UserError(
    `${path}:1: this is not profiler output that rocprof-gate knows. It reads rocprofv3 CSV, JSON and rocpd, ` +
      'rocprof-compute folders, rocprof results.csv and roctracer text, as UTF-8 with the header on the first line.',
  );
}

export function findSources(path: string): Promise<Found> {
  return statOf(path).isDirectory() ? findInFolder(path) : findBeside(path);
}
