// The counters that a rocprofv3 input file asks for. They are packed anew, so its own passes do not matter.
import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { messageOf, UserError } from '../../errors.ts';

const MAX_BYTES = 1 << 20;

const names = v.union([v.string(), v.array(v.string())]);
const jobs = v.array(v.looseObject({ pmc: v.optional(names, []), pmc_groups: v.optional(v.array(names), []) }));
const structured = v.object({ jobs: v.optional(jobs, []), metrics: v.optional(jobs, []) });

/** Ignoring one of these would collect other dispatches than the user meant. */
const FILTER = /^\s*(kernel|range)\s*:|kernel_(include_regex|exclude_regex|iteration_range)/m;

async function listsIn(path: string, text: string): Promise<string[]> {
  if (!/\.(json|ya?ml)$/i.test(path)) return text.match(/(?<=pmc\s*:).*/g) ?? [];
  const { load } = await import('js-yaml');
  try {
    const file = v.parse(structured, load(text));
    return [...file.jobs, ...file.metrics].flatMap((job) => [job.pmc, job.pmc_groups].flat(2));
  } catch (error) {
    throw new UserError(`${path} is not a rocprofv3 input file with "jobs" and "pmc" lists: ${messageOf(error)}`);
  }
}

export async function readCounterFile(path: string): Promise<string[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`The counter file ${path} does not exist. Correct the counters setting.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${path} is over the 1 MiB limit for a counter file. Shorten it.`);

  const text = new TextDecoder().decode(readFileSync(path)).replace(/(^|\s)#.*/g, '$1');
  const lines = text.split(/\r?\n/);
  const filter = lines.find((line) => FILTER.test(line) && !/:\s*$/.test(line));
  if (filter) {
    throw new UserError(
      `${path} has the filter "${filter.trim().slice(0, 80)}". Remove it, and set counter-kernels or counter-iterations, which mean the same on every ROCm.`,
    );
  }
  const counters = (await listsIn(path, text)).flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (counters.length > 0) return counters;
  throw new UserError(`${path} names no counter. Save it as UTF-8 with lines such as "pmc: SQ_WAVES TCC_HIT_sum".`);
}
