// The init command: the two files that a repository needs.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { dump } from 'js-yaml';
import { CONFIG_FILE, findConfigFile } from '../config/file.ts';
import { DEFINITIONS, type Definition, type SettingKey, settingName } from '../config/settings.ts';
import { findCheckout } from '../git/checkout.ts';

const WORKFLOW_FILE = '.github/workflows/rocprof-gate.yml';

/** The settings that most teams meet first, each with an example if it has no default. */
const OFFERED: [SettingKey, string?][] = [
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

function configText(run: string): string {
  const offers = OFFERED.map(([key, example]) => {
    const { help, default: fallback }: Definition = DEFINITIONS[key];
    return `${help}\n${settingName(key)}: ${example ?? fallback}`.replace(/ $/m, '').replace(/^/gm, '# ');
  });
  const heading = '# "rocprof-gate counters --settings" lists every setting.';
  return `${[heading, `# ${DEFINITIONS.run.help}\n${dump({ run }).trimEnd()}`, ...offers].join('\n\n')}\n`;
}

const workflowText = (branch: string, runner: string) => `name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]

jobs:
  perf:
    # This one-job form runs a pull request's code on your runner. It suits a repository whose authors are all trusted.
    runs-on: [self-hosted, ${JSON.stringify(runner)}]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Build the workload here. ${CONFIG_FILE} says how to run it.
      - uses: OWNER/rocprof-gate@v1
`;

function create(path: string, text: string): string {
  const shown = relative('.', path);
  if (existsSync(path)) return `Kept ${shown}, which already exists.`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return `Wrote ${shown}.`;
}

export async function init({ run, runner }: { run: string; runner: string }): Promise<string> {
  const git = (await findCheckout('.'))?.git;
  const root = git?.folder ?? '.';
  const remoteHead = await git?.ask(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
  const hasMaster = !(await git?.commitOf('main')) && (await git?.commitOf('master'));
  const branch = remoteHead?.replace('origin/', '') ?? (hasMaster ? 'master' : 'main');
  return [
    create(findConfigFile([root]) ?? join(root, CONFIG_FILE), configText(run)),
    create(join(root, WORKFLOW_FILE), workflowText(branch, runner)),
    `Next: add your build step to the workflow, run "rocprof-gate doctor" on the runner, and push to ${branch} to record a baseline.`,
  ].join('\n');
}
