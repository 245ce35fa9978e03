// Made-up profiler output and profiles for bench/analysis.mjs.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { importTypeScript } from '../scripts/import-typescript.mjs';

const tools = await importTypeScript(
  'src/profile/file.ts',
  'src/profile/merge.ts',
  'test/support/github/origin.ts',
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

function* dispatches(count, kernels, counters = [], hasRanges = false) {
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
      ns: 20_000 + 977 * (kernel % 500) + ((at * 7919) % 200),
      grid: 1024 * (1 + (kernel % 7)),
      counters: values,
      range: hasRanges ? `layer ${kernel % 8}` : undefined,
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

/** Each writes a trace of `count` dispatches as one file. With `hasRanges`, each is launched under a marker. */
export const TRACE_WRITERS = {
  csv(folder, count, hasRanges) {
    const all = () => dispatches(count, KERNELS, [], hasRanges);
    tools.writePieces(join(folder, '7_kernel_trace.csv'), tools.traceCsv(all()));
    if (hasRanges) tools.writePieces(join(folder, '7_marker_api_trace.csv'), tools.markersCsv(all()));
  },
  json: (folder, count, hasRanges) =>
    tools.writePieces(
      join(folder, '7_results.json'),
      tools.resultsJson(() => dispatches(count, KERNELS, [], hasRanges)),
    ),
  pytorch: (folder, count, hasRanges) =>
    tools.writePieces(
      join(folder, 'trace.json'),
      tools.pytorchTrace(() => dispatches(count, KERNELS, [], hasRanges)),
    ),
  rocpd: (folder, count, hasRanges) =>
    tools.writeRocpd(join(folder, '7_results.db'), () => dispatches(count, KERNELS, [], hasRanges)),
  rpd: (folder, count, hasRanges) =>
    tools.writeRpd(join(folder, 'trace.rpd'), () => dispatches(count, KERNELS, [], hasRanges)),
};

/** Names of one length, which differ only in the middle. */
export function writeLongNames(folder, kernels, length) {
  const half = 'T, '.repeat(length / 6);
  const launched = Array.from({ length: kernels }, (_, at) => ({
    name: `void k<${half}${1e6 + at}, ${half}T>()`,
    ns: 20_000,
  }));
  tools.writePieces(join(folder, '7_kernel_trace.csv'), tools.traceCsv(launched));
}

export function writeRanks(folder, ranks, count) {
  for (let rank = 0; rank < ranks; rank++) {
    const rows = tools.traceCsv(dispatches(count, KERNELS), tools.BOOT_NS + BigInt(rank));
    tools.writePieces(join(folder, `rank_${rank}`, '7_kernel_trace.csv'), rows);
  }
}

/**
 * Makes the folder a repository whose `baselines` last commits each have a profile of three runs and every counter,
 * stored under baselines/. Gives the paths of a candidate and of those, oldest first.
 */
export function writeHistory(folder, baselines, kernels) {
  const { factor } = tools.seeded(1);
  const timing = tools.runOf([...dispatches(4 * kernels, kernels)]);
  const passes = PASSES.map((counters) => ({ ...tools.runOf([...dispatches(kernels, kernels, counters)]), runs: [] }));
  const profile = tools.mergeProfiles(timing, timing, timing, ...passes);
  const measured = (commit) => ({
    ...profile,
    commit,
    workload: 'bench',
    runs: profile.runs.map((run) => ({ ...run, totalNs: run.totalNs.map((ns) => Math.round(ns * factor(0.004))) })),
  });
  const write = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };

  const candidate = write(join(folder, 'candidate.json'), tools.serializeProfile(measured()));
  const git = repositoryIn(folder);
  const history = Array.from({ length: baselines }, () => {
    git('commit', '-q', '--allow-empty', '-m', 'Measured');
    const commit = git('rev-parse', 'HEAD');
    const [path, text] = tools.recordOf(commit, measured(commit), { workload: 'bench' });
    return write(join(folder, 'baselines', path), text);
  });
  git('add', 'baselines');
  git('commit', '-q', '-m', 'Recorded');
  git('checkout', '-q', '-b', 'topic');
  git('commit', '-q', '--allow-empty', '-m', 'Changed');
  return { candidate, history };
}

/** Starts a repository on the branch main, and gives a function that runs git there. */
export function repositoryIn(folder) {
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@localhost', ...words], {
      cwd: folder,
      encoding: 'utf8',
    }).trim();
  git('init', '-q', '--initial-branch=main');
  git('commit', '-q', '--allow-empty', '-m', 'First');
  return git;
}
