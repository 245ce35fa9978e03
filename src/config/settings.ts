// Every setting, once. Flags, Action inputs, environment variables, file keys and the JSON Schema all come from here.
import * as v from 'valibot';
import { figuresSchema } from './figures.ts';
import { ruleSchema } from './rules.ts';
import { count, duration, flag, lines, matrix, needs, oneOf, percent, script, text, words } from './values.ts';

/** A command offers the flags of the groups that it uses. `action` settings have no flag. */
export type Group = 'general' | 'workload' | 'read' | 'judge' | 'runs' | 'baselines' | 'check' | 'action';

export interface Definition {
  group: Group;
  schema: v.GenericSchema;
  help: string;
  /** Names the flag's value in help. Absent for a switch. */
  value?: string;
  /** As a user would write it. */
  default?: string;
  /** The expression from which the Action takes it by default. */
  context?: string;
  /** Structured values fit the file alone, and a secret must stay out of it. */
  only?: 'file' | 'outside-file';
}

const FAIL_ON = ['regression', 'inconclusive', 'no-baseline', 'warning', 'merged-regression', 'never'] as const;

export const DEFINITIONS = {
  config: {
    group: 'general',
    schema: text,
    value: 'file',
    only: 'outside-file',
    help: 'The settings file. By default rocprof-gate.yml, if there is one.',
  },
  run: { group: 'workload', schema: script, value: 'script', help: 'The workload, as a bash script.' },
  build: {
    group: 'workload',
    schema: script,
    value: 'script',
    help: 'A bash script that builds the workload in the checkout. The gate runs it, for the base too when it needs to.',
  },
  name: {
    group: 'workload',
    schema: text,
    value: 'name',
    help: "Names the workload in reports and keeps its baselines apart. In a workflow, the job's id by default.",
  },
  workingDirectory: { group: 'workload', schema: text, value: 'dir', help: 'Where the workload runs.' },
  setup: {
    group: 'workload',
    schema: script,
    value: 'script',
    help: 'A bash script that runs once, unprofiled, to fill compile and autotune caches.',
  },
  beforeEach: {
    group: 'workload',
    schema: script,
    value: 'script',
    help: 'A bash script that resets state before each run, unprofiled.',
  },
  launcher: {
    group: 'workload',
    schema: text,
    value: 'command',
    help: 'What starts the workload, such as "mpirun -n 4" or "docker exec rocm". rocprofv3 goes inside it.',
  },
  rocprofv3: { group: 'workload', schema: text, value: 'path', help: 'The profiler, if it is not on PATH.' },
  outputDir: {
    group: 'workload',
    schema: text,
    value: 'dir',
    help: 'Where rocprofv3 writes. Every rank and container must see it at this path. A temporary folder by default.',
  },
  lockDir: {
    group: 'workload',
    schema: text,
    value: 'dir',
    default: '/tmp',
    help: 'Holds the locks that keep two jobs off one GPU. Jobs in containers must share it with the host.',
  },
  timeout: { group: 'workload', schema: duration, value: 'duration', default: '30m', help: 'The limit for each run.' },
  counters: {
    group: 'workload',
    schema: v.pipe(
      lines,
      v.transform((items) => items.join(' ')),
    ),
    value: 'which',
    default: 'auto',
    help: 'auto (the roofline from one pass where ROCm can, else more passes if something moved), full, roofline, none, counter names, or a rocprofv3 input file.',
  },
  counterKernels: {
    group: 'workload',
    schema: lines,
    value: 'pattern',
    help: 'Collect counters only for kernels that match a pattern, one to a line. A leading ! excludes.',
  },
  counterIterations: {
    group: 'workload',
    schema: text,
    value: 'range',
    help: 'Collect counters only for these dispatches of each kernel, counted from 1, such as 2-5.',
  },
  operators: {
    group: 'workload',
    schema: flag,
    default: 'false',
    help: 'Attribute kernels to the PyTorch operator or ROCTx range that launched them.',
  },
  pytestRanges: {
    group: 'workload',
    schema: flag,
    default: 'false',
    help: 'Put each pytest test in a range of its own, so that a finding names the test.',
  },
  hostCalls: {
    group: 'workload',
    schema: flag,
    default: 'false',
    help: 'Compare HIP calls, HSA calls and memory copies too, from one more run.',
  },
  pcSampling: {
    group: 'workload',
    schema: flag,
    default: 'false',
    help: 'Sample instructions in one more run, after a regression and for a baseline. It can freeze a GPU.',
  },
  allowNodeReset: {
    group: 'workload',
    schema: flag,
    default: 'false',
    help: 'Profile several ranks on MI300A under ROCm 10.0.0, although that can reset the node.',
  },
  target: {
    group: 'read',
    schema: text,
    value: 'gfx',
    help: 'The GPU target to read from a binary that holds several, such as gfx942.',
  },
  region: {
    group: 'read',
    schema: text,
    value: 'range',
    help: 'Keep only the kernels launched inside the ROCTx range with this name or pattern.',
  },
  warmup: {
    group: 'read',
    schema: count(0, 1000),
    value: 'count',
    default: '1',
    help: 'Dispatches of each kernel and shape that are left out of its time, with any cold ones after them.',
  },
  ceilings: {
    group: 'read',
    schema: text,
    value: 'file',
    help: "A roofline.csv from rocprof-compute, whose measured ceilings replace the built-in table's.",
  },
  threshold: {
    group: 'judge',
    schema: percent,
    value: 'percent',
    default: '3%',
    help: 'The smallest slowdown that counts as a regression.',
  },
  judge: {
    group: 'judge',
    schema: oneOf('time', 'work'),
    value: 'what',
    default: 'time',
    help: 'time, or work to block on instruction, traffic and launch counts alone, for shared and noisy runners.',
  },
  suite: {
    group: 'judge',
    schema: v.union([v.literal('auto'), flag], 'expected auto, true or false'),
    value: 'auto|true|false',
    default: 'auto',
    help: 'With true, no loop excuses a slower kernel. With false, the workload is one program.',
  },
  subset: {
    group: 'judge',
    schema: flag,
    default: 'false',
    help: "This run has a chosen part of the baseline's benchmarks, so those that are missing are no lost work.",
  },
  figures: {
    group: 'judge',
    schema: figuresSchema,
    only: 'file',
    help: "Numbers to read from the workload's output and judge, such as tokens a second, by name.",
  },
  rules: {
    group: 'judge',
    schema: v.array(ruleSchema, 'expected a list of rules'),
    only: 'file',
    help: 'Thresholds, budgets and levels by kernel and metric. The last rule that matches wins.',
  },
  aliases: {
    group: 'judge',
    schema: v.record(v.string(), v.string(), 'expected "old name: new name" pairs'),
    only: 'file',
    help: "Renamed kernels that are not paired by themselves: the baseline's name or pattern, then the candidate's.",
  },
  maxRuns: {
    group: 'runs',
    schema: count(1, 100),
    value: 'count',
    default: '8',
    help: 'The most timing runs to spend on an unclear result.',
  },
  timeBudget: {
    group: 'runs',
    schema: duration,
    value: 'duration',
    default: '30m',
    help: 'No optional run starts that would end after this much measuring.',
  },
  baselineBranch: {
    group: 'baselines',
    schema: text,
    value: 'branch',
    default: 'rocprof-baselines',
    help: 'The orphan branch that holds the baselines.',
  },
  baselineRemote: {
    group: 'baselines',
    schema: text,
    value: 'remote',
    help: "Where that branch is, if not in the repository itself: a remote's name, a URL, or OWNER/NAME on GitHub.",
  },
  baselineDir: {
    group: 'baselines',
    schema: text,
    value: 'dir',
    help: 'Keep baselines as files in this folder of the repository, instead of on a branch.',
  },
  recordBranches: {
    group: 'baselines',
    schema: words,
    value: 'patterns',
    default: 'release/* release-*',
    help: 'The branches that keep baselines of their own, besides the default branch. * stands for anything.',
  },
  githubToken: {
    group: 'baselines',
    schema: text,
    value: 'token',
    context: 'github.token',
    only: 'outside-file',
    help: 'The token for the baseline branch, comments and labels. The workload never gets it.',
  },
  profile: {
    group: 'check',
    schema: lines,
    value: 'path',
    help: 'Judge this profile, profiler output or GPU binary instead of running anything. One path to a line, each one run.',
  },
  baselineRun: {
    group: 'check',
    schema: script,
    value: 'script',
    help: 'The base build, as a bash script. It is measured alternately with the workload, and no stored baseline is used.',
  },
  baselineRocprofv3: {
    group: 'check',
    schema: text,
    value: 'path',
    help: 'The profiler for baseline-run, to compare two ROCm versions.',
  },
  driftSince: {
    group: 'check',
    schema: text,
    value: 'tag',
    help: 'A tag or commit that has a baseline. A change that adds to a drift from it past drift-threshold is blocked.',
  },
  driftThreshold: {
    group: 'check',
    schema: percent,
    value: 'percent',
    default: '10%',
    help: 'How far small slowdowns may add up since drift-since.',
  },
  matrix: {
    group: 'check',
    schema: matrix,
    value: 'json',
    context: 'toJSON(matrix)',
    only: 'outside-file',
    help: 'The values that tell this job from others with the same name.',
  },
  failOn: {
    group: 'check',
    schema: v.pipe(
      words,
      v.array(oneOf(...FAIL_ON)),
      v.check((outcomes) => outcomes.length === 1 || !outcomes.includes('never'), 'expected never to stand alone'),
    ),
    value: 'outcomes',
    default: 'regression',
    help: 'never, or any of regression, inconclusive, no-baseline, warning and merged-regression. An error always fails.',
  },
  mode: {
    group: 'action',
    schema: oneOf('check', 'measure', 'report'),
    value: 'mode',
    default: 'check',
    help: 'check does everything. measure uploads its result for a later job in report mode.',
  },
  comment: { group: 'action', schema: flag, default: 'true', help: 'Comment on the pull request.' },
  artifact: { group: 'action', schema: flag, default: 'true', help: 'Upload the report, profile, log and raw output.' },
  retentionDays: {
    group: 'action',
    schema: count(1, 400),
    value: 'days',
    help: "How long artifacts are kept. By default, as long as the repository's settings say.",
  },
  pullRequest: {
    group: 'action',
    schema: count(1, 2 ** 31),
    value: 'number',
    only: 'outside-file',
    help: 'The pull request that a manual run measures and reports to.',
  },
  needs: {
    group: 'action',
    schema: needs,
    value: 'json',
    only: 'outside-file',
    help: 'For a report job: toJSON(needs), which tells a job that failed from one that was skipped on purpose.',
  },
  jobIndex: {
    group: 'action',
    schema: count(0, 10_000),
    value: 'count',
    context: 'strategy.job-index',
    only: 'outside-file',
    help: "This job's place in its matrix. Leave it unset.",
  },
  jobTotal: {
    group: 'action',
    schema: count(0, 10_000),
    value: 'count',
    context: 'strategy.job-total',
    only: 'outside-file',
    help: 'How many jobs its matrix has. Leave it unset.',
  },
} satisfies Record<string, Definition>;

type Definitions = typeof DEFINITIONS;
export type SettingKey = keyof Definitions;
type Defaulted = { [Key in SettingKey]: Definitions[Key] extends { default: string } ? Key : never }[SettingKey];
type Values = { [Key in SettingKey]: v.InferOutput<Definitions[Key]['schema']> };

/** Durations are in milliseconds and percentages are fractions. */
export interface Settings extends Pick<Values, Defaulted>, Partial<Omit<Values, Defaulted>> {
  /** The words after `--`, which replace `run` and get no shell. */
  command?: string[];
  /** What flags, inputs and the environment gave, which no file changes. */
  overrides?: Partial<Settings>;
  /** The folder that the file's paths start from, if not the current one. */
  configHome?: string;
}

export const SETTINGS = Object.entries(DEFINITIONS) as [SettingKey, Definition][];

export const FILE_SETTINGS = SETTINGS.filter(([, { only }]) => only !== 'outside-file');

export function describeSetting({ help, default: fallback }: Definition): string {
  return fallback ? `${help} Default: ${fallback}.` : help;
}

/** The one name that a setting has as a flag, an Action input and a key of the file. */
export function settingName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function variableName(key: string): string {
  return `ROCPROF_GATE_${settingName(key).replaceAll('-', '_').toUpperCase()}`;
}
