import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Rebuilt before every run of the tests. */
export const CLI = `${ROOT}dist/cli.js`;

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

interface Options {
  cwd?: string;
  /** Added to the test's own environment. */
  env?: NodeJS.ProcessEnv;
}

/** Runs the bundle as a process: for what is true only of the bundle, and for commands that must run side by side. */
export function builtCli(args: string[], { cwd, env }: Options = {}): Promise<Finished> {
  const settings = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 30 };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], settings, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

async function runHere(args: string[], cwd = ROOT): Promise<Finished> {
  const { run } = await import('../../src/cli/run.ts');
  const written = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof written) => ({ write: (text: string) => (written[name] += text) });
  process.chdir(cwd);
  try {
    const code = await run(args, { stdout: stream('stdout'), stderr: stream('stderr') });
    return { code, ...written };
  } finally {
    process.chdir(ROOT);
  }
}

let previous: Promise<unknown> = Promise.resolve();

/**
 * Runs a command in this process, one at a time, since a process has one working directory. A command with an `env`
 * gets a process of its own, since concurrent tests would pass its variables on to whatever they start.
 */
export function cli(args: string[], options: Options = {}): Promise<Finished> {
  if (options.env) return builtCli(args, options);
  const finished = previous.then(() => runHere(args, options.cwd));
  previous = finished.catch(() => {});
  return finished;
}
