import { dirname, join } from 'node:path';
import { quote } from 'shlex';
import { makeFolder } from '../../system/files.ts';
import { needsRanges } from '../rocprofv3/command-line.ts';
import type { Workspace } from '../workspace.ts';
import ranges from './rocprof_gate_ranges.py';
import siteCustomize from './sitecustomize.py';

/** Writes the Python hooks where every rank sees them. Gives the bash that makes Python load them. */
export function installPythonRanges(workspace: Workspace): string[] {
  const { settings } = workspace.job;
  if (!needsRanges(settings)) return [];
  workspace.write('python/rocprof_gate_ranges.py', ranges);
  const folder = dirname(workspace.write('python/sitecustomize.py', siteCustomize));
  // Made by a container's root, this could not be emptied afterwards.
  makeFolder(join(folder, '__pycache__'));
  const kinds = [settings.operators && 'operators', settings.pytestRanges && 'pytest'].filter(Boolean);
  return [
    `export PYTHONPATH=${quote(workspace.inside(folder))}\${PYTHONPATH:+:$PYTHONPATH}`,
    `export GPU_GATE_RANGES=${quote(kinds.join(' '))}`,
  ];
}
