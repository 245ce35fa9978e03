// What one execution asks of rocprofv3, and the script that starts it in each rank.
import { join as joinWords, quote } from 'shlex';
import type { Settings } from '../../config/settings.ts';
import { safeguards } from './hazards.ts';
import type { Profiler } from './profiler.ts';

export const needsRanges = ({ operators, pytestRanges, region }: Settings) =>
  operators || pytestRanges || region !== undefined;

/** `collect` is what this execution records. */
export function profilerOptions(profiler: Profiler, settings: Settings, collect: string[]): string[] {
  // Before 7.0, which brought --version, only the launching HIP call links a kernel to its range.
  const needsLink = !profiler.options.has('--version') && !collect.includes('--hip-runtime-trace');
  const ranges = needsRanges(settings) ? ['--marker-trace', ...(needsLink ? ['--hip-runtime-trace'] : [])] : [];
  // Otherwise it replaces the workload's own handlers, and a server could not shut down.
  const signals = ['--disable-signal-handlers'].filter((option) => profiler.options.has(option));
  return [...collect, ...ranges, ...signals, '--output-format', profiler.format];
}

/** MPI's own variables come first: under mpirun in a batch job, Slurm's count hosts and not ranks. Some give no size. */
const RANK_VARIABLES = [
  ['OMPI_COMM_WORLD_RANK', 'OMPI_COMM_WORLD_SIZE'],
  ['MV2_COMM_WORLD_RANK', 'MV2_COMM_WORLD_SIZE'],
  ['PMI_RANK', 'PMI_SIZE'],
  ['FLUX_TASK_RANK', 'FLUX_JOB_SIZE'],
  ['JSM_NAMESPACE_RANK', 'JSM_NAMESPACE_SIZE'],
  ['PALS_RANKID'],
  ['ALPS_APP_PE'],
  ['SLURM_PROCID', 'SLURM_STEP_NUM_TASKS'],
];

/** A single rank gets no folder of its own, so that the processes it forks, as torchrun does, stay apart. */
const FIND_RANK = `
for names in ${RANK_VARIABLES.map((pair) => `${pair[0]}:${pair[1] ?? ''}`).join(' ')}; do
  rank=$(printenv "\${names%:*}") && size=$(printenv "\${names#*:}" || true) && break
done
if [ -n "$rank" ] && [ "$size" != 1 ]; then
  output=$output/rank_$rank
  mkdir -p -m "$mode" "$output" && : >"$scratch/size-$size" || exit
fi`;

/**
 * Spool files are named by pid alone, so hosts and containers would collide. The folders get their parent's mode,
 * since those of a container's root could not be emptied afterwards.
 */
const OWN_SCRATCH = `
mode=$(stat -c %a "$scratch") && scratch=$(mktemp -d "$scratch/XXXXXXXX") || exit
chmod "$mode" "$scratch" && mkdir -m "$mode" "$scratch/.rocprofv3" || exit
export ROCPROF_TMPDIR=$scratch`;

interface RankStart {
  profiler: Profiler;
  options: string[];
  output: string;
  /** Each rank makes a folder in this one, for rocprofv3's spool files, which would otherwise land in the checkout. */
  scratch: string;
  ranked: boolean;
  /** Lines of bash that prepare the program's environment. */
  exports: string[];
}

/** Takes the program as its arguments. */
export function rankScript({ profiler, options, output, scratch, ranked, exports }: RankStart): string {
  return [
    `output=${quote(output)} scratch=${quote(scratch)}`,
    OWN_SCRATCH,
    ...(ranked ? [FIND_RANK] : []),
    ...safeguards(profiler),
    ...exports,
    `exec ${joinWords([profiler.path, ...options])} -d "$output" -o %pid% -- "$@"`,
  ].join('\n');
}
