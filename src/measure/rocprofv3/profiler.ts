// Finds rocprofv3 where the workload will run, and learns what it can do from its own help.
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { quote } from 'shlex';
import { UserError } from '../../errors.ts';
import { ask } from '../launchers/ask.ts';
import type { Workload } from '../launchers/launcher.ts';
import { DESCRIBE_GPUS, type Gpu, visibleGpus } from '../machine/gpus.ts';
import type { Workspace } from '../workspace.ts';
import { lastOutput } from './failure.ts';
import { ROCM_FOLDERS } from './installation.ts';

export interface Profiler {
  path: string;
  rocm?: string;
  /** rocprofiler-sdk's version. A container may have another than its ROCm came with. */
  sdk?: string;
  format: 'csv' | 'rocpd';
  options: Set<string>;
  /** Those that one rank sees. */
  gpus: Gpu[];
  /** The host of each rank. */
  hosts: string[];
  /** A launcher sent every rank to other hosts. */
  remote: boolean;
}

const NEEDED_OPTIONS = ['--kernel-trace', '--output-format', '--pmc'];

const USUAL_PLACES = `rocprofv3 ${ROCM_FOLDERS}/rocprofv3`;

const probe = (places: string) => `
(${DESCRIBE_GPUS}) >gpus
found=$(type -P ${places} | head -n 1)
echo "$found" >path
[ -n "$found" ] || exit 0
cat "$(dirname "$(readlink -f "$found")")/../.info/version" >release 2>/dev/null
"$found" --version >version 2>/dev/null &
"$found" --help >help
wait`;

function parseHelp(help: string): Pick<Profiler, 'format' | 'options'> {
  // An option's own line, or its brackets in the usage, start with it, while descriptions mention others.
  const declarations = help.match(/^[ \t]{0,4}-\S.*?(?= {2}|$)|\[--[\w-]+/gm) ?? [];
  const formats = /--output-format\s+\{(.*?)\}/.exec(help)?.[1]?.split(',') ?? ['csv'];
  return {
    format: formats.includes('csv') ? 'csv' : 'rocpd',
    options: new Set(declarations.flatMap((line) => line.match(/--[\w-]+/g) ?? [])),
  };
}

/** Before 7.0 there is no --version, and not every installation has the release file. */
function rocmOf(version: string, release: string, options: Set<string>): string | undefined {
  const stated = /rocm_version:\s*(\d+(\.\d+)+)/.exec(version)?.[1] ?? /^\d+(\.\d+)+/.exec(release)?.[0];
  if (stated || options.has('--version')) return stated;
  return options.has('--list-avail') ? '6.4' : '6.3';
}

function notFound(given: string | undefined, launcher: string[]): UserError {
  const where = launcher.length > 0 ? ` inside ${launcher[0]}` : '';
  return new UserError(
    given
      ? `rocprofv3 was not found at ${given}${where}, or is not executable. Correct the rocprofv3 setting.`
      : `rocprofv3 was not found${where} on PATH, under ROCM_PATH or in /opt/rocm. Install ROCm 6.3 or later (the package rocprofiler-sdk), or set rocprofv3 to its path.`,
  );
}

export async function findProfiler(workspace: Workspace, workload: Workload, setting?: string): Promise<Profiler> {
  const given = setting?.includes('/') ? resolve(setting) : setting;
  const { finished, answer, hosts } = await ask(workspace, workload, probe(given ? quote(given) : USUAL_PLACES));
  const path = answer('path').trim();
  if (path === '') throw notFound(given, workspace.launcher);

  const { format, options } = parseHelp(answer('help'));
  if (options.size === 0) {
    throw new UserError(`"${path} --help" listed no options. Repair the ROCm installation.`, lastOutput(finished));
  }
  const lacking = NEEDED_OPTIONS.find((option) => !options.has(option));
  if (lacking) throw new UserError(`${path} has no ${lacking} option. Use the rocprofv3 of ROCm 6.3 or later.`);
  if (format === 'rocpd' && !process.getBuiltinModule('node:sqlite')) {
    throw new UserError(
      `${path} writes only rocpd, which Node ${process.versions.node} cannot read. Use Node 22.13 or later.`,
    );
  }
  const remote = workload.ranked && workspace.entry.length === 0 && !hosts.includes(hostname());
  const rocm = rocmOf(answer('version'), answer('release'), options);
  const sdk = /^\s*version:\s*(\d+(\.\d+)+)/m.exec(answer('version'))?.[1];
  return { path, rocm, sdk, format, options, gpus: visibleGpus(answer('gpus')), hosts, remote };
}
