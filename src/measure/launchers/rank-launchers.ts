// Tells an MPI or batch launcher's own options from the program that it starts.
import { statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

export const isRankLauncher = (word: string, at: number, words: string[]) =>
  /^(mpirun|mpiexec|srun|aprun|jsrun)(\.(openmpi|mpich|hydra))?$/.test(basename(word)) ||
  (basename(word) === 'flux' && words[at + 1] === 'run');

/** Options whose value is free text, and so can look like a program. */
const TAKES_TWO = /^--?(g?mca|prtemca|pmixmca|g?env)$/;
const TAKES_ONE =
  /^(-[AHJpx]|--?(hosts?|partition|account|job-name|qos|reservation|constraint|launcher|bootstrap|(task-)?(pro|epi)log))$/;

function isExecutable(word: string, cwd: string): boolean {
  const folders = word.includes('/') ? [cwd] : [...(process.env.PATH ?? '').split(delimiter), cwd];
  return folders.some((folder) => {
    try {
      const stats = statSync(resolve(cwd, folder, word));
      return stats.isFile() && (stats.mode & 0o111) !== 0;
    } catch {
      return false;
    }
  });
}

/** Where the program starts, if the words plainly are a launcher, its options and one program. */
export function findProgram(words: string[], cwd: string): number | undefined {
  const launcher = words.findIndex((word) => !/^\w+=/.test(word));
  if (!isRankLauncher(words[launcher] ?? '', launcher, words) || words.includes(':')) return undefined;

  // Launchers have hundreds of options, so a word after an unknown one is its value unless it can be run.
  let mayBeValue = false;
  for (let at = launcher + (words[launcher + 1] === 'run' ? 2 : 1); at < words.length; at++) {
    const word = words[at] ?? '';
    if (word.startsWith('-')) {
      const values = TAKES_TWO.test(word) ? 2 : TAKES_ONE.test(word) ? 1 : 0;
      at += values;
      mayBeValue = values === 0 && !/=|^-[a-zA-Z]\d+$|^--$/.test(word);
    } else if (isExecutable(word, cwd)) return at;
    else if (mayBeValue) mayBeValue = false;
    // A variable here could hold more options as well as the program.
    else return /^\$(?!.*\/)|^[|<>]/.test(word) ? undefined : at;
  }
  return undefined;
}

const FORKING_LAUNCH =
  /\b(?:(?:torchrun|torch\.distributed\.(?:run|launch)) .*?--nproc[-_]per[-_]node|deepspeed .*?--num_gpus)[= ]+(\S+)/g;

/** The workers that a script asks of torchrun or DeepSpeed, if it plainly gives one number or a variable that holds one. */
export function forkedWorkers(script: string, env = process.env): number | undefined {
  const commands = script.replaceAll('\\\n', ' ').replace(/(^|\s)#.*/g, '');
  const [asked, ...others] = [...commands.matchAll(FORKING_LAUNCH)].map(([, word = '']) => word.replace(/["'{}]/g, ''));
  // A branch may go another way, and an assignment may change the variable.
  if (asked === undefined || others.length > 0 || /\b(if|case)\s|\|\|/.test(commands)) return undefined;
  const name = /^\$(\w+)$/.exec(asked)?.[1];
  const count = name === undefined ? asked : commands.includes(`${name}=`) ? '' : (env[name] ?? '');
  return /^\d+$/.test(count) ? Number(count) : undefined;
}
