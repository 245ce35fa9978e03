// Finds the profiler output under a path: each file with dispatches, and the files that go with it.
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { groupBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { headOf } from '../parse/file.ts';
import { isComputeResult, isComputeTiming, isMergedByCompute, prefixOf } from './file-names.ts';
import { notProfilerOutput } from './foreign.ts';
import { type Kind, kindOf } from './kinds.ts';
import { checkDispatchFiles, checkMachineFiles } from './lost-files.ts';

export interface FoundFile {
  path: string;
  kind: Kind;
  bytes: number;
  modifiedMs: number;
}

export interface Source {
  main: FoundFile;
  companions: FoundFile[];
}

const COMPANION_NAMES =
  /^(sysinfo|roofline|timestamps)\.csv|agent_info|(api|copy|regions|ops|roctx)_trace\.|pc_sampling|stats\.csv|sysinfo\.txt/;

/** Tools save one run in several forms. Only the fullest of these that a path has is read. */
const FORMS: Kind[][] = [
  ['dispatches', 'json', 'rocpd', 'roctracer'],
  ['operations', 'pytorch', 'database'],
  ['statistics'],
];

export function statOf(path: string): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new UserError(
    stats ? `${path} is not a file or a folder. Save it to a file first.` : `${path} does not exist. Check the path.`,
  );
}

/** A link to itself leads nowhere, as a dangling one does. Any other failure may hide a rank. */
function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOOP') return undefined;
    throw error;
  }
}

interface Listing {
  paths: string[];
  folders: string[];
}

/** Hidden names are left out: they are rocprofv3's spool, git's data and macOS's resource forks. */
function list(
  folder: string,
  depth: number,
  found: Listing = { paths: [], folders: [] },
  above: string[] = [],
): Listing {
  // A link may lead back to a folder above it.
  const real = realpathSync(folder);
  if (above.includes(real)) return found;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    const stats = name.startsWith('.') ? undefined : statIfAny(path);
    if (stats?.isFile()) checkLimit('files', found.paths.push(path), folder);
    if (!stats?.isDirectory() || depth === 0) continue;
    found.folders.push(path);
    list(path, depth - 1, found, [...above, real]);
  }
  return found;
}

async function identify(path: string): Promise<FoundFile> {
  const { size, mtimeMs } = statOf(path);
  checkLimit('fileBytes', size, path);
  return { path, kind: await kindOf(path), bytes: size, modifiedMs: mtimeMs };
}

/** Gives the files that go with each of a folder's, which may be those of thousands of processes. */
function companionsAmong(siblings: FoundFile[]): (main: FoundFile) => FoundFile[] {
  const byKind = groupBy(siblings, ({ kind }) => kind);
  const byPrefix = groupBy(siblings, ({ kind, path }) => `${kind}/${prefixOf(path)}`);
  const ofKind = (kind: Kind) => byKind.get(kind) ?? [];
  const system = [...ofKind('system'), ...ofKind('ceilings')];
  return (main) => {
    if (main.kind === 'json' || main.kind === 'rocpd' || main.kind === 'pytorch') return system;
    const samePrefix = (kind: Kind) => byPrefix.get(`${kind}/${prefixOf(main.path)}`) ?? [];
    const agents = samePrefix('agents')[0] ?? samePrefix('rocminfo')[0] ?? ofKind('agents')[0] ?? [];
    // rocprof-compute's markers join by guid, whatever the file is called.
    const hostEvents = (ofKind('system').length > 0 ? ofKind : samePrefix)('host-events');
    const isOneOfSeveral = main.kind === 'roctracer' || main.kind === 'statistics';
    const others = isOneOfSeveral ? samePrefix(main.kind) : [...hostEvents, ...samePrefix('samples')];
    return system.concat(
      agents,
      withoutZippedCopies(others).filter((file) => file !== main),
    );
  };
}

function withoutZippedCopies(files: FoundFile[]): FoundFile[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => !(path.endsWith('.gz') && paths.has(path.slice(0, -3))));
}

function sourcesIn(siblings: FoundFile[], form: Kind[]): Source[] {
  const sources: Source[] = [];
  const companionsOf = companionsAmong(siblings);
  const taken = new Set<FoundFile>();
  // Host events that go with no dispatches are a source of their own.
  for (const kinds of [form, ['host-events']]) {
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
  folders: string[];
}

const DEEPEST_FOLDER = 16;

async function findInFolder(folder: string): Promise<Found> {
  const { paths, folders } = list(folder, DEEPEST_FOLDER);
  const files: FoundFile[] = [];
  for (const path of paths) files.push(await identify(path));

  // pmc_perf.csv supersedes the files of its passes. Those that may be newer than it are read too.
  const merged = files.filter(({ path, kind }) => kind === 'dispatches' && isMergedByCompute(path));
  const isSuperseded = ({ path }: FoundFile) =>
    ![isMergedByCompute, isComputeResult, isComputeTiming].some((isKept) => isKept(path)) &&
    merged.some((each) => !relative(dirname(each.path), path).startsWith('..'));

  const form = FORMS.find((kinds) => files.some(({ kind }) => kinds.includes(kind))) ?? [];
  const sources = [...groupBy(files, ({ path }) => dirname(path)).values()]
    .flatMap((each) => sourcesIn(each, form))
    .filter(({ main }) => !isSuperseded(main));
  checkDispatchFiles(
    folder,
    files.filter((file) => !isSuperseded(file)),
    sources,
  );
  return { sources, files, folders };
}

async function findBeside(path: string): Promise<Found> {
  const named = await identify(path);
  if (named.kind === 'empty') throw truncated(`${path}:1`);
  if (named.kind === 'other' && (await headOf(path, 1024)).includes('\0')) throw notProfilerOutput(path);
  // A trace may start anywhere in a program's output.
  const main = named.kind === 'other' ? { ...named, kind: 'roctracer' as const } : named;
  const siblings: FoundFile[] = [];
  for (const sibling of list(dirname(path), 0).paths) {
    const isWanted = COMPANION_NAMES.test(basename(sibling)) && basename(sibling) !== basename(path);
    if (isWanted) siblings.push(await identify(sibling));
  }
  const timing = siblings.filter((file) => isMergedByCompute(path) && isComputeTiming(file.path));
  const companionsOf = companionsAmong([main, ...siblings]);
  const sources = withoutZippedCopies([main, ...timing])
    .filter(({ kind }) => kind === 'host-events' || FORMS.flat().includes(kind))
    .map((file) => ({ main: file, companions: companionsOf(file) }));
  checkDispatchFiles(dirname(path), timing, sources);
  return { sources, files: [named, ...siblings], folders: [] };
}

export async function findSources(path: string): Promise<Found> {
  const found = await (statOf(path).isDirectory() ? findInFolder(path) : findBeside(path));
  checkMachineFiles(found.files, found.sources);
  return found;
}
