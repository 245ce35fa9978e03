// Whether this runner can measure.
import { UserError } from '../errors.ts';
import { findTarget } from '../hardware/targets.ts';
import { canMultiplex } from '../measure/collectors/multiplexing.ts';
import { planPasses } from '../measure/counters/plan.ts';
import { selectCounters } from '../measure/counters/selection.ts';
import { ask } from '../measure/launchers/ask.ts';
import { DESCRIBE_GPUS, visibleGpus } from '../measure/machine/gpus.ts';
import { findMonitor } from '../measure/machine/monitor.ts';
import { firmwareHazard, mayResetNode, NODE_RESET } from '../measure/rocprofv3/hazards.ts';
import { type Listing, ListingCrashed, listCounters } from '../measure/rocprofv3/listing.ts';
import { findProfiler, type Profiler } from '../measure/rocprofv3/profiler.ts';
import { attempt, type Diagnose } from './diagnosis.ts';
import type { Runner } from './runner.ts';

const DEVICE_FAULT = `
usable() { for node; do [ -r "$node" ] && [ -w "$node" ] && return; done; false; }
if [ ! -e /dev/kfd ]; then echo absent
elif ! usable /dev/kfd; then echo kfd
elif ! usable /dev/dri/renderD*; then echo render
fi >fault`;

const JOIN_GROUPS = "Add the runner's user to the groups render and video, and restart the runner.";
const DEVICE_REMEDIES: Record<string, string> = {
  absent:
    '/dev/kfd does not exist. Install the amdgpu driver, or give the container --device /dev/kfd --device /dev/dri.',
  kfd: `/dev/kfd cannot be opened. ${JOIN_GROUPS}`,
  render: `No /dev/dri/renderD* can be opened. ${JOIN_GROUPS} A container needs --device /dev/dri.`,
};

async function checkDevices({ workspace, workload }: Runner, diagnose: Diagnose): Promise<void> {
  const remedy = DEVICE_REMEDIES[(await ask(workspace, workload, DEVICE_FAULT)).answer('fault').trim()];
  if (remedy) throw new UserError(remedy);
  diagnose('devices', 'ok', '/dev/kfd and a render node can be opened');
}

function checkHazards(profiler: Profiler, diagnose: Diagnose): void {
  const firmware = firmwareHazard(profiler.gpus);
  if (firmware) diagnose('firmware', 'note', firmware);
  if (mayResetNode(profiler, profiler.gpus)) diagnose('ranks', 'note', NODE_RESET);
}

async function checkCounters(
  { workspace }: Runner,
  profiler: Profiler,
  { target, counters }: Listing,
  diagnose: Diagnose,
): Promise<void> {
  if (findTarget(target)) diagnose('GPU', 'ok', `${target}`);
  else
    diagnose(
      'GPU',
      'note',
      `${target ?? 'Its target'} is not known here. It gets timings and counters, but no roofline.`,
    );

  const passes = planPasses(await selectCounters(workspace.job.settings), target);
  const absent = passes.flatMap((pass) => pass.counters).filter((name) => !counters.has(name));
  if (absent.length === 0)
    diagnose(
      'counters',
      'ok',
      `${counters.size} offered; passes for a baseline: ${canMultiplex(profiler) && passes.length > 1 ? '1, multiplexed' : passes.length}`,
    );
  else
    diagnose(
      'counters',
      'note',
      `Not offered: ${absent.join(', ')}. Use a newer ROCm, or change the counters setting.`,
    );
}

async function checkHost({ workspace }: Runner, diagnose: Diagnose): Promise<void> {
  const monitor = await findMonitor(workspace);
  if (monitor) diagnose('monitor', 'ok', monitor.tool);
  else
    diagnose(
      'monitor',
      'note',
      'Neither amd-smi nor rocm-smi answers, so disturbed runs go unnoticed. Install amd-smi-lib.',
    );

  const gpus = visibleGpus(await workspace.query(DESCRIBE_GPUS)).map(({ renderNode }) => renderNode);
  if (await workspace.query('type -P flock', [], []))
    diagnose('lock', 'ok', `a job holds ${gpus.join(', ') || 'every GPU of the host'}`);
  else diagnose('lock', 'note', 'flock is missing, so two jobs can measure on one GPU at once. Install util-linux.');
}

export async function checkGpu(runner: Runner, diagnose: Diagnose): Promise<void> {
  const { workspace, workload } = runner;
  const { rocprofv3 } = workspace.job.settings;
  const profiler = await attempt(diagnose, 'rocprofv3', () => findProfiler(workspace, workload, rocprofv3));
  if (profiler)
    diagnose(
      'rocprofv3',
      'ok',
      `${profiler.path}, ROCm ${profiler.rocm ?? 'unknown'}${profiler.sdk ? `, SDK ${profiler.sdk}` : ''}, writes ${profiler.format}`,
    );

  // A listing proves access. Without one, the device files usually say why.
  let hasCrashed = false;
  const list = (found: Profiler) =>
    listCounters(workspace, workload, found).catch((error: unknown) => {
      hasCrashed = error instanceof ListingCrashed;
      throw error;
    });
  const listing = profiler && (await attempt(diagnose, 'GPU', () => list(profiler)));
  if (listing) diagnose('devices', 'ok', 'rocprofv3 reaches a GPU');
  else if (!hasCrashed) await attempt(diagnose, 'devices', () => checkDevices(runner, diagnose));
  if (profiler) checkHazards(profiler, diagnose);
  if (profiler && listing)
    await attempt(diagnose, 'counters', () => checkCounters(runner, profiler, listing, diagnose));
  await checkHost(runner, diagnose);
}
