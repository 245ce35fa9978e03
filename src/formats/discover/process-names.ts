// What a file's path says about the process that wrote it.
import { basename, dirname, relative, sep } from 'node:path';
import { prefixOf } from './file-names.ts';

const RANK = /rank[_.-]?(\d+)/i;
/** rocprof-compute names the folder of each rank by its number alone. */
const NUMBERED_FOLDER = /^\d{1,3}$/;
const PASS_FOLDER = /^(pmc|pass)_\d+$/;
/** Names that people give to separate runs, and dates. Neither is a host or a pid, and no host has `_` or a blank. */
const NAMES_A_RUN =
  /^(run|rep|repeat|trial|job|iter|try|test|out|output|trace|prof|profile|results?|before|after|base|baseline|candidate|old|new|main|pr|fast|slow|opt|optimi[sz]ed|naive|v)?[\d.-]*$|^(run-?)?[a-c]$|[_ ]|\d{6}[T-]\d{4}|\d{4}-\d\d-\d\d/i;
/** A host wherever it stands in a path: by its word, as an address, or as a container's id. */
const PLAIN_HOST =
  /^((host|node|nid|worker|gpu|compute|cn)[_-]?(\d+|[a-z])(?![a-z\d])|\d{1,3}(\.\d{1,3}){3}$|(?!\d+$)[\da-f]{12}$)/i;
const NUMBERS_A_RUN = /(run|rep|repeat|trial|iter|try|v)[_.-]?\d+($|[_.-])|\d{6}[_T-]\d{4}/i;

export function rankIn(text: string): number | undefined {
  const rank = [...text.matchAll(new RegExp(RANK, 'gi'))].at(-1)?.[1];
  return rank === undefined ? undefined : Number(rank);
}

/** 0 unless the process's label says how many ranks its job had. */
export const worldSizeIn = (label: string) => Number(/^rank_\d+_of_(\d+)$/.exec(label)?.[1] ?? 0);

const blankNames = (step: string) => step.replace(PLAIN_HOST, '*').replace(RANK, 'rank#');

export interface ProcessName {
  /** The path with the pid, rank and host blanked: equal for the processes of one execution. */
  execution: string;
  rank?: number;
  /** The rank is only the number of a folder, which may just as well count runs. */
  isNumbered: boolean;
  /** Empty where the path names none. */
  host: string;
  /** The folder that stands where rocprofv3 puts the host's name, unless it plainly is one. */
  supposedHost?: string;
}

export function processName(root: string, path: string): ProcessName {
  const below = relative(root, path);
  const prefix = prefixOf(path);
  const isPid = /^\d+$/.test(prefix);
  const steps = dirname(below).split(sep);
  const isPidFolder = (folder: string) => /^\d{4,7}$/.test(folder) || (isPid && folder === prefix);
  const numbered = steps.findLast((folder) => NUMBERED_FOLDER.test(folder) && !isPidFolder(folder));
  const isNumbered = numbered !== undefined && rankIn(below) === undefined;
  const folders = steps.map((folder) =>
    isPidFolder(folder) ? '#' : isNumbered && folder === numbered ? 'rank#' : blankNames(folder),
  );
  const parent = folders.at(-1) ?? '';
  // By default rocprofv3 writes HOST/PID_….
  const isHost = isPid && !NAMES_A_RUN.test(parent) && !parent.includes('#');
  if (isHost) folders[folders.length - 1] = '*';

  const endsInPid = /(^|[_.-]|pid)\d+$/.test(prefix) && !NUMBERS_A_RUN.test(prefix) && !/pmc_perf/.test(prefix);
  const blanked = endsInPid ? blankNames(prefix).replace(/\d+/g, '#') : blankNames(prefix);
  const hosts = [...steps, prefix].map((step) => PLAIN_HOST.exec(step)?.[0] ?? '');
  return {
    execution: [...folders, blanked + basename(path).slice(prefix.length)].join('/'),
    rank: isNumbered ? Number(numbered) : rankIn(below),
    isNumbered,
    host: hosts.join('') + (isHost ? steps.at(-1) : ''),
    supposedHost: isHost && !parent.includes('*') ? parent : undefined,
  };
}

/** The rank that a folder is named for. `isNumbered` lets a number alone name one. */
export function rankOfFolder(path: string, isNumbered: boolean): number | undefined {
  const name = basename(path);
  return isNumbered && NUMBERED_FOLDER.test(name) ? Number(name) : rankIn(name);
}

/** Equal for executions that one invocation of rocprofv3 made. */
export function invocationName(execution: string): string {
  return execution
    .split('/')
    .filter((step) => !PASS_FOLDER.test(step))
    .join('/');
}
