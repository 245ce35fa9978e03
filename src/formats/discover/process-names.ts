// What a file's path says about the process that wrote it.
import { basename, dirname, relative, sep } from 'node:path';
import { prefixOf } from './sources.ts';

const RANK = /rank[_.-]?(\d+)/i;
const PASS_FOLDER = /^(pmc|pass)_\d+$/;
/** Names that people give to separate runs, and dates. Neither is a host or a pid, and no host has `_` or a blank. */
const NAMES_A_RUN =
  /^(run|rep|repeat|trial|job|iter|try|test|out|output|trace|prof|profile|results?|before|after|base|baseline|candidate|old|new|main|pr|fast|slow|opt|optimi[sz]ed|naive|v)?[\d.-]*$|^(run-?)?[a-c]$|[_ ]|\d{6}[T-]\d{4}|\d{4}-\d\d-\d\d/i;
/** A host wherever it stands in a path: by its word, as an address, or as a container's id. */
const PLAIN_HOST = /^((host|node|nid|worker)[_-]?(\d+|[a-z])(?![a-z\d])|\d{1,3}(\.\d{1,3}){3}$|(?!\d+$)[\da-f]{12}$)/i;
const NUMBERS_A_RUN = /(run|rep|repeat|trial|iter|try|v)[_.-]?\d+($|[_.-])|\d{6}[_T-]\d{4}/i;

export function rankIn(text: string): number | undefined {
  const rank = [...text.matchAll(new RegExp(RANK, 'gi'))].at(-1)?.[1];
  return rank === undefined ? undefined : Number(rank);
}

const blankNames = (step: string) => step.replace(PLAIN_HOST, '*').replace(RANK, 'rank#');

/** The path below `root`, with the pid, rank and host blanked: equal for the processes of one execution. */
export function executionName(root: string, path: string): string {
  const prefix = prefixOf(path);
  const isPid = /^\d+$/.test(prefix);
  const folders = dirname(relative(root, path))
    .split(sep)
    .map((folder) => (/^\d{4,7}$/.test(folder) || (isPid && folder === prefix) ? '#' : blankNames(folder)));
  const parent = folders.at(-1) ?? '';
  // By default rocprofv3 writes HOST/PID_….
  const isHost = isPid && !NAMES_A_RUN.test(parent) && !parent.includes('#');
  if (isHost) folders[folders.length - 1] = '*';

  const endsInPid = /(^|[_.-]|pid)\d+$/.test(prefix) && !NUMBERS_A_RUN.test(prefix) && !/pmc_perf/.test(prefix);
  const blanked = endsInPid ? blankNames(prefix).replace(/\d+/g, '#') : blankNames(prefix);
  return [...folders, blanked + basename(path).slice(prefix.length)].join('/');
}

/** Equal for executions that one invocation of rocprofv3 made. */
export function invocationName(execution: string): string {
  return execution
    .split('/')
    .filter((step) => !PASS_FOLDER.test(step))
    .join('/');
}
