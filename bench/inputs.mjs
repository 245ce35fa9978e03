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

function* repeated(header, count, rowOf) {
  yield header;
  for (const dispatch of tools.timed(dispatches(count, KERNELS))) yield rowOf(dispatch);
}

/** Each writes `count` dispatches as another tool does. */
export const OTHER_WRITERS = {
  'rocprof-compute with 600 counters'(folder, count) {
    const counters = Array.from({ length: 600 }, (_, at) => `SQ_COUNTER_${at}`);
    const header = `Dispatch_ID,Kernel_Name,GPU_ID,Grid_Size,Workgroup_Size,${counters},Start_Timestamp,End_Timestamp\n`;
    const rowOf = ({ id, name, grid, start, end }) =>
      `${id},"${name}",2,${grid},256,${counters.map((_, at) => `${(id * 7919 + at) % 90_000}.0`)},${start},${end}\n`;
    tools.writePieces(join(folder, 'pmc_perf.csv'), repeated(header, count, rowOf));
  },
  'roctracer text'(folder, count) {
    const rowOf = ({ id, name, start, end }) =>
      `${start - 500n}:${start - 400n} 7:7 hipLaunchKernel(numBlocks={4, 1, 1}, dimBlocks={256, 1, 1}) kernel=${name} :${id}\n` +
      `${start}:${end} 2:0 KernelExecution:${id}:7\n`;
    tools.writePieces(join(folder, 'trace.txt'), repeated('', count, rowOf));
  },
  'results.db of rocprof'(folder, count) {
    const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(join(folder, 'results.db'));
    database.exec(
      'BEGIN; CREATE TABLE KERN ("Index", KernelName, "gpu-id", "queue-id", pid, grd, wgr, BeginNs, EndNs)',
    );
    const insert = database.prepare('INSERT INTO KERN VALUES (?, ?, 2, 0, 7, ?, 256, ?, ?)');
    for (const { id, name, grid, start, end } of tools.timed(dispatches(count, KERNELS)))
      insert.run(id, name, grid, start, end);
    database.exec('COMMIT');
    database.close();
  },
  'ten PC samples each'(folder, count) {
    TRACE_WRITERS.csv(folder, count);
    const header = 'Sample_Timestamp,Dispatch_Id,Instruction,Instruction_Comment\n';
    const rowOf = ({ id, start }) =>
      Array.from(
        { length: 10 },
        (_, at) => `${start},${id},"v_add_f32 v${(id + at) % 97}, v0, v1","a.hip:${at}"\n`,
      ).join('');
    tools.writePieces(join(folder, '7_pc_sampling_host_trap.csv'), repeated(header, count, rowOf));
  },
};
