// What a file's path says about the process that wrote it.
import { basename, dirname, relative, sep } from 'node:path';
import { prefixOf } from './sources.ts';

const RANK = /rank[_.-]?(\d+)/i;
const PASS_FOLDER = /^(pmc|pass)_\d+$/;
/** Names that people give to separate runs, and dates. Neither is a host or a pid. */
const NAMES_A_RUN =
  /^(run|rep|repeat|trial|job|iter|try|test|out|output|trace|prof|profile|results?|before|after|base|baseline|candidate|old|new|main|pr|[ab]|v)?[\d_.-]*$|\d{6}[_T-]\d{4}|\d{4}-\d\d-\d\d/i;
const NUMBERS_A_RUN = /(run|rep|repeat|trial|iter|try|v)[_.-]?\d+($|[_.-])|\d{6}[_T-]\d{4}/i;

export function rankIn(text: string): number | undefined {
  const rank = [...text.matchAll(new RegExp(RANK, 'gi'))].at(-1)?.[1];
  return rank === undefined ? undefined : Number(rank);
}

/** The path below `root`, with the pid, rank and host blanked: equal for the processes of one execution. */
export function executionName(root: string, path: string): string {
  const prefix = prefixOf(path);
  const folders = dirname(relative(root, path))
    .split(sep)
    .map((folder) => (/^\d{4,7}$/.test(folder) ? '#' : folder.replace(RANK, 'rank#')));
  const parent = folders.at(-1) ?? '';
  // By default rocprofv3 writes HOST/PID_….
  const isHost =
    /^\d+$/.test(prefix) && !NAMES_A_RUN.test(parent) && !PASS_FOLDER.test(parent) && !parent.includes('#');
  if (isHost) folders[folders.length - 1] = '*';

  const endsInPid = /(^|[_.-]|pid)\d+$/.test(prefix) && !NUMBERS_A_RUN.test(prefix) && !/pmc_perf/.test(prefix);
  const blanked = endsInPid ? prefix.replace(/\d+/g, '#') : prefix.replace(RANK, 'rank#');
  return [...folders, blanked + basename(path).slice(prefix.length)].join('/');
}

/** Equal for executions that one invocation of rocprofv3 made. */
export function invocationName(execution: string): string {
  return execution
    .split('/')
    .filter((step) => !PASS_FOLDER.test(step))
    .join('/');
}
