// The init command: the two files that a repository needs.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { dump } from 'js-yaml';
import { ACCEPT_LABEL } from '../compare/result.ts';
import { CONFIG_FILE, findConfigFile } from '../config/file.ts';
import { DEFINITIONS, type Definition, type SettingKey, settingName } from '../config/settings.ts';
import { findCheckout } from '../git/checkout.ts';
import { writeWhole } from '../system/files.ts';

const WORKFLOW_FILE = '.github/workflows/rocprof-gate.yml';
const JOB_ID = 'perf';
const EXAMPLE = { build: 'make bench', run: './build/bench' };

/** The settings that most teams meet first, each with an example if it has no default. */
const OFFERED: [SettingKey, string?][] = [
  ['build', EXAMPLE.build],
  ['setup', './build/bench'],
  ['beforeEach', 'rm -rf output'],
  ['launcher', 'mpirun -n 4'],
  ['timeout'],
  ['threshold'],
  ['counters'],
  ['region', 'solve'],
  ['operators'],
  ['hostCalls'],
  ['failOn'],
  ['rules', '\n  - { kernel: "gemm*", threshold: 1% }\n  - { metric: scratchBytes, max: 0, level: warn }'],
];

interface InitOptions {
  run?: string;
  build?: string;
  runner: string;
}

function configText(given: Partial<Record<SettingKey, string>>): string {
  const set = Object.entries(given).flatMap(([key, value]) =>
    value === undefined ? [] : `# ${DEFINITIONS[key as SettingKey].help}\n${dump({ [key]: value }).trimEnd()}`,
  );
  const offers = OFFERED.filter(([key]) => given[key] === undefined).map(([key, example]) => {
    const { help, default: fallback }: Definition = DEFINITIONS[key];
    return `${help}\n${settingName(key)}: ${example ?? fallback}`.replace(/ $/m, '').replace(/^/gm, '# ');
  });
  const heading = '# "rocprof-gate counters --settings" lists every setting.';
  return `${[heading, ...set, ...offers].join('\n\n')}\n`;
}

const workflowText = (branch: string, runner: string) => `name: Performance

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}, "release/**", "release-*"]

# A push ends the run before it. A label waits for that run, and uses its result.
concurrency:
  group: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: \${{ github.event.action == 'synchronize' }}

jobs:
  ${JOB_ID}:
    # This one-job form runs a pull request's code on your runner. It suits a repository whose authors are all trusted.
    runs-on: [self-hosted, ${JSON.stringify(runner)}]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # ${CONFIG_FILE} says how to build and run the workload.
      - uses: OWNER/rocprof-gate@v2
`;

function create(path: string, text: string): string {
  const shown = relative('.', path);
  if (existsSync(path)) return `Kept ${shown}, which already exists.`;
  writeWhole(shown, text);
  return `Wrote ${shown}.`;
}

export async function init({ run, build, runner }: InitOptions): Promise<string> {
  const workload = run === undefined ? { ...EXAMPLE, build: build ?? EXAMPLE.build } : { build, run };
  const git = (await findCheckout('.'))?.git;
  const root = git?.folder ?? '.';
  const remoteHead = await git?.ask(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
  const hasMaster = !(await git?.commitOf('main')) && (await git?.commitOf('master'));
  const branch = remoteHead?.replace('origin/', '') ?? (hasMaster ? 'master' : 'main');
  return [
    create(findConfigFile([root]) ?? join(root, CONFIG_FILE), configText({ name: JOB_ID, ...workload })),
    create(join(root, WORKFLOW_FILE), workflowText(branch, runner)),
    'Next:',
    `- In ${CONFIG_FILE}, check that "build" builds the workload and "run" runs it.`,
    '- In the workflow, replace OWNER with the account that you take rocprof-gate from.',
    `- Create the label that accepts a slowdown: gh label create ${ACCEPT_LABEL}`,
    `- Run "rocprof-gate doctor" on the runner, and push to ${branch} to record a baseline.`,
  ].join('\n');
}
