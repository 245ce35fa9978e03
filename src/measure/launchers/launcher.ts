// Where rocprofv3 goes in a command: inside its launcher, around its program.
import { basename } from 'node:path';
import { split } from 'shlex';
import type { Settings } from '../../config/settings.ts';
import { messageOf, UserError } from '../../errors.ts';
import { findProgram, forkedWorkers, isRankLauncher } from './rank-launchers.ts';

/** The options that GitHub gives a bash step. */
export const BASH = ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c'];

export interface Workload {
  /** Runs these words wherever the program would run, in place of it. */
  through(words: string[]): string[];
  /** Runs the program with these words in front of it. */
  wrapped(words: string[]): string[];
  /** Whether a launcher starts ranks, each with its own rocprofv3. */
  ranked: boolean;
  /** How many processes a forking launcher was plainly asked for. */
  workers?: number;
  warnings: string[];
}

export function launcherWords({ launcher = '' }: Pick<Settings, 'launcher'>): string[] {
  try {
    return split(launcher);
  } catch (error) {
    throw new UserError(`launcher cannot be split into words (${messageOf(error)}). Correct its quotes.`);
  }
}

/** The part of a launcher that enters a container, without any part that starts ranks. */
export function entryOf(launcher: string[]): string[] {
  const ranks = launcher.findIndex(isRankLauncher);
  return ranks < 0 ? launcher : launcher.slice(0, ranks);
}

/** `docker exec` starts in the image's folder, unless the user chose one. */
export function losesDirectory(launcher: string[]): boolean {
  const isEngine = (word: string) => ['docker', 'podman', 'nerdctl'].includes(basename(word));
  return launcher.some(isEngine) && !launcher.some((word) => /^(-w|--workdir)/.test(word));
}

function fromWords(launcher: string[], program: string[]): Workload {
  return {
    through: (words) => [...launcher, ...words],
    wrapped: (words) => [...launcher, ...words, ...program],
    ranked: launcher.some(isRankLauncher),
    warnings: [],
  };
}

/** A bash word as written, an operator that ends a command, or a comment. */
const TOKEN = /#[^\n]*|&&|\|\||[;\n]|(?:\\[^\n]|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)|[<>]&|&>|[^\s;&|'"\\])+|[&|]/gs;

/** The words of a script that is one command or pipeline, with where each starts. */
function singleCommand(script: string): { word: string; at: number }[] | undefined {
  const blanked = script.replaceAll('\\\n', '  ').replace(/^\s*#.*$/gm, (comment) => ' '.repeat(comment.length));
  const tokens = [...blanked.trimEnd().matchAll(TOKEN)];
  const words = tokens.map((token) => ({ word: token[0], at: token.index }));
  const command = words.slice(words.findIndex(({ word }) => word !== '\n'));
  return command.some(({ word }) => /^(&&|\|\||[;&\n])$/.test(word)) ? undefined : command;
}

function fromScript(launcher: string[], script: string, cwd: string): Workload {
  const whole = fromWords(launcher, [...BASH, script]);
  if (whole.ranked) return whole;

  const command = singleCommand(script) ?? [];
  const words = command.map(({ word }) => word.replace(/["']/g, ''));
  const start = command[findProgram(words, cwd) ?? -1]?.at;
  if (start === undefined) return { ...whole, warnings: outsideWarning(script.replace(/#.*/g, '').split(/[\s;&|(]+/)) };

  // The launcher's words stay the user's own bash, so variables and pipes work. Ours arrive as arguments.
  const inserting = (rest: string) => (inserted: string[]) => [
    ...launcher,
    ...BASH,
    `${script.slice(0, start)} "$@" ${rest}`,
    'bash',
    ...inserted,
  ];
  return { through: inserting(''), wrapped: inserting(script.slice(start)), ranked: true, warnings: [] };
}

function outsideWarning(words: string[]): string[] {
  const launcher = words.find(isRankLauncher);
  if (!launcher) return [];
  return [
    `rocprofv3 ran outside ${basename(launcher)}, so ranks on other hosts were not measured. Move ${basename(launcher)} and its options to the launcher setting.`,
  ];
}

function fromCommand(launcher: string[], command: string[], cwd: string): Workload {
  const whole = fromWords(launcher, command);
  if (whole.ranked) return whole;
  const start = findProgram(command, cwd);
  if (start === undefined) return { ...whole, warnings: outsideWarning(command) };
  return fromWords([...launcher, ...command.slice(0, start)], command.slice(start));
}

export function describeWorkload(launcher: string[], program: string | string[], cwd: string): Workload {
  const workload = Array.isArray(program) ? fromCommand(launcher, program, cwd) : fromScript(launcher, program, cwd);
  const script = Array.isArray(program) ? program.join(' ') : program;
  // Under an MPI launcher the workers of one rank are counted as that rank.
  return { ...workload, workers: workload.ranked ? undefined : forkedWorkers(script) };
}
