// Which rank each process of an execution is, and whether one is missing.
import { dirname, relative } from 'node:path';
import { groupBy } from '../../collections.ts';
import { roleOf } from '../../profile/names.ts';
import { NoKernels } from '../errors.ts';
import type { Part } from '../tally/part.ts';
import type { Reading } from '../tally/source-tally.ts';
import { type ProcessName, processName, rankIn, rankOfFolder, worldSizeIn } from './process-names.ts';
import type { Found, Source } from './sources.ts';

/** What one process left, with what its file's name and age say of it. */
export interface Process extends Part, ProcessName {
  modifiedMs: number;
}

export function processesOf(root: string, sources: Source[], readings: Reading[]): Process[] {
  const files = new Map(sources.map(({ main }) => [main.path, main]));
  const processes = readings.flatMap(({ path, parts }) =>
    parts.map((part) => {
      const name = processName(root, path);
      return {
        ...part,
        ...name,
        rank: rankIn(part.process) ?? name.rank,
        modifiedMs: files.get(path)?.modifiedMs ?? 0,
      };
    }),
  );
  // PyTorch's traces say which rank they are of, whatever they are called.
  const traces = processes.filter(({ path }) => files.get(path)?.kind === 'pytorch');
  for (const [folder, beside] of groupBy(traces, ({ path }) => dirname(relative(root, path)))) {
    const ranks = new Set(beside.flatMap(({ rank }) => rank ?? []));
    if (ranks.size > 1 && ranks.size === beside.length) for (const trace of beside) trace.execution = `${folder}/rank#`;
  }
  return processes;
}

export const overlap = (a: Part, b: Part) => a.firstStart < b.lastEnd && b.firstStart < a.lastEnd;

export const kernelNames = (parts: Part[]) =>
  new Set(
    parts
      .flatMap(({ profile }) => profile.launches.map(({ kernel }) => kernel))
      .filter((name) => roleOf(name) !== 'runtime'),
  );

/**
 * Where nothing names them, ranks are processes that run the same kernels side by side: at one time, or on several
 * GPUs. Any other process is a later step of a script, and takes the first rank that it is not beside.
 */
export function ranksOf(processes: Process[]): number[] {
  const named = processes.map(({ rank }) => rank);
  if (new Set(named).size > 1 && !named.includes(undefined)) return named as number[];
  const latest: { process: Process; kernels: Set<string> }[] = [];
  const gpuOf = ({ host, profile }: Process) => `${host}/${profile.environment.pciAddress}`;
  return processes.map((process) => {
    const kernels = [...kernelNames([process])];
    const free = latest.findIndex(
      (other) =>
        !(
          (overlap(process, other.process) || gpuOf(process) !== gpuOf(other.process)) &&
          kernels.some((name) => other.kernels.has(name))
        ),
    );
    const rank = free < 0 ? latest.length : free;
    latest[rank] = { process, kernels: new Set(kernels) };
    return rank;
  });
}

const MOST_RANKS_LISTED = 16;

/** Refuses a rank that has a folder or a file and no timings. Warns of what may be meant: gaps, and steps. */
export function checkRanks(root: string, found: Found, timing: { parts: Process[]; ranks: number[] }): string[] {
  const { parts, ranks } = timing;
  const named = new Set(parts.flatMap(({ rank }) => rank ?? []));
  const isNumbered = parts.some((part) => part.isNumbered) && named.has(0);
  const output = found.files.filter(({ kind }) => kind !== 'other' && kind !== 'empty').map(({ path }) => path);
  const lost = [...found.folders, ...output].find((path) => {
    const rank = rankOfFolder(path, isNumbered);
    return named.size > 0 && rank !== undefined && !named.has(rank);
  });
  if (lost) {
    throw new NoKernels(
      `${lost}: no kernel dispatches were found for this rank, though others have some. Check that it ended normally ` +
        'and was copied whole. If it uses no GPU, remove it.',
    );
  }

  const count = Math.max(0, ...named, ...parts.map(({ process }) => worldSizeIn(process)));
  const absent = Array.from({ length: Math.min(count, 1e5) }, (_, rank) => rank).filter((rank) => !named.has(rank));
  if (named.size > 1 && absent.length > 0) {
    return [
      `${root} has no output of rank ${absent.slice(0, MOST_RANKS_LISTED).join(', ')}, so the totals lack that work.`,
    ];
  }
  const programs = new Set(parts.map((part, at) => `${ranks[at]} ${[...kernelNames([part])].sort()}`));
  if (programs.size === parts.length) return [];
  return [
    `${root} holds processes that ran the same kernels one after another, which were added up as steps of one script. ` +
      'If they are separate runs, pass each as its own path.',
  ];
}
