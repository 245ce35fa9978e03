import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { maxBy } from '../../collections.ts';

/** The ranks that left no kernels while others did, and how many ranks there were. */
export function missingRanks(output: string, scratch: string): { missing: number[]; size: number } {
  const numbers = (names: string[], pattern: RegExp) =>
    names.flatMap((name) => pattern.exec(name)?.[1] ?? []).map(Number);
  const files = readdirSync(output, { recursive: true, encoding: 'utf8' });
  const traces = files.filter((file) => /_(kernel_trace\.csv|results\.db)$/.test(file));
  const measured = new Set(
    numbers(
      traces.map((file) => basename(dirname(file))),
      /^rank_(\d+)$/,
    ),
  );

  const started = numbers(files, /^rank_(\d+)$/).map((rank) => rank + 1);
  const size = maxBy([...started, ...numbers(readdirSync(scratch), /^size-(\d+)$/)], (each) => each) ?? 0;
  const ranks = measured.size === 0 ? [] : Array.from({ length: size }, (_, rank) => rank);
  return { missing: ranks.filter((rank) => !measured.has(rank)), size };
}
