// Made-up profiler output and profiles for bench/analysis.mjs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importTypeScript } from '../scripts/import-typescript.mjs';

const tools = await importTypeScript(
  'src/profile/file.ts',
  'src/profile/merge.ts',
  'test/support/noise.ts',
  'test/support/profiles.ts',
  'test/support/writers.ts',
);

/** The four passes that a baseline on gfx942 has. */
const PASSES = JSON.parse(readFileSync(new URL('../test/profile/format-1.json', import.meta.url))).passes.map(
  ({ counters }) => Object.keys(counters),
);

/** About as long as PyTorch's names are. */
const nameOf = (kernel) =>
  `void at::native::elementwise_kernel<4, Functor${kernel}<${'c10::BFloat16, '.repeat(20)}float>>(int)`;

function* dispatches(count, kernels, counters = []) {
  for (let at = 0; at < count; at++) {
    const kernel = at % kernels;
    const values = Object.fromEntries(
      counters.map((name, which) => [
        name,
        name === 'SQ_INSTS_VALU' ? 1e7 : 1 + ((kernel * 7919 + which * 104_729) % 9000),
      ]),
    );
    yield {
      name: nameOf(kernel),
      ns: 20_000 + 977 * (kernel % 500),
      grid: 1024 * (1 + (kernel % 7)),
      counters: values,
    };
  }
}

const KERNELS = 56;
const passFolder = (pass) => `pmc_${pass + 1}`;

/** Each writes a trace and four counter passes of `count` dispatches into a folder. */
export const WRITERS = {
  csv(folder, count) {
    tools.writePieces(join(folder, '7_kernel_trace.csv'), tools.traceCsv(dispatches(count, KERNELS)));
    writeFileSync(join(folder, '7_agent_info.csv'), tools.AGENTS_CSV);
    PASSES.forEach((counters, pass) => {
      tools.writePieces(
        join(folder, passFolder(pass), '7_counter_collection.csv'),
        tools.countersCsv(dispatches(count, KERNELS, counters)),
      );
    });
  },
  json(folder, count) {
    for (const [pass, counters] of [[], ...PASSES].entries()) {
      tools.writePieces(
        join(folder, passFolder(pass), '7_results.json'),
        tools.resultsJson(() => dispatches(count, KERNELS, counters)),
      );
    }
  },
  rocpd(folder, count) {
    for (const [pass, counters] of [[], ...PASSES].entries()) {
      tools.writeRocpd(join(folder, passFolder(pass), '7_results.db'), () => dispatches(count, KERNELS, counters));
    }
  },
};

/** Writes `count` profiles of three runs and every counter, and gives their paths. */
export function writeProfiles(folder, count, kernels) {
  const { factor } = tools.seeded(1);
  const timing = tools.runOf([...dispatches(4 * kernels, kernels)]);
  const passes = PASSES.map((counters) => ({ ...tools.runOf([...dispatches(kernels, kernels, counters)]), runs: [] }));
  const profile = tools.mergeProfiles(timing, timing, timing, ...passes);
  mkdirSync(folder, { recursive: true });
  return Array.from({ length: count }, (_, at) => {
    const runs = profile.runs.map((run) => ({
      ...run,
      totalNs: run.totalNs.map((ns) => Math.round(ns * factor(0.004))),
    }));
    const path = join(folder, `${at}.json`);
    writeFileSync(path, tools.serializeProfile({ ...profile, runs, commit: at.toString(16).padStart(40, 'a') }));
    return path;
  });
}
