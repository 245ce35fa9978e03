// Whether every process that used the GPU left its kernels.
import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { maxBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';

const TRACE = /_(kernel_trace\.csv|results\.db)$/;

const filesUnder = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const numbers = (names: string[], pattern: RegExp) =>
  names.flatMap((name) => pattern.exec(name)?.[1] ?? []).map(Number);

/** rocprofv3 spools records as they come, and turns them into output only when the process ends normally. */
function lostProcesses(output: string[], scratch: string[]): number {
  const written = new Set(numbers(output, /(?:^|\/)(\d+)_\w+\.\w+$/));
  return numbers(scratch, /\.rocprofv3\/\d+-(\d+)-kernel\w*\.dat$/).filter((pid) => !written.has(pid)).length;
}

export function missingProcesses(outputFolder: string, scratchFolder: string): UserError | undefined {
  const [output, scratch] = [filesUnder(outputFolder), filesUnder(scratchFolder)];
  const traces = output.filter((file) => TRACE.test(file));
  const measured = new Set(
    numbers(
      traces.map((file) => basename(dirname(file))),
      /^rank_(\d+)$/,
    ),
  );
  const started = numbers(output, /^rank_(\d+)$/).map((rank) => rank + 1);
  const size = maxBy([...started, ...numbers(scratch, /\/size-(\d+)$/)], (each) => each) ?? 0;
  const ranks = measured.size === 0 ? [] : Array.from({ length: size }, (_, rank) => rank);
  const missing = ranks.filter((rank) => !measured.has(rank));
  if (missing.length > 0) {
    const which = `${missing.length > 1 ? 'Ranks' : 'Rank'} ${missing.slice(0, 16).join(', ')}`;
    return new UserError(
      `${which} of ${size} left no kernels. Check that every rank uses a GPU, ends normally, and sees output-dir at the same path.`,
    );
  }

  const lost = lostProcesses(output, scratch);
  if (lost === 0) return undefined;
  return new UserError(
    `${lost} of ${lost + traces.length} processes launched kernels and left no output. One that gets SIGKILL or calls _exit writes nothing: stop it with SIGTERM, and wait for it.`,
  );
}

/** How many processes left kernels. */
export function tracedProcesses(outputFolder: string): number {
  return filesUnder(outputFolder).filter((file) => TRACE.test(file)).length;
}
