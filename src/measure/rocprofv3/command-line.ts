// What one execution asks of rocprofv3, and the script that starts it in each rank.
import { join as joinWords, quote } from 'shlex';
import type { Settings } from '../../config/settings.ts';
import type { Profiler } from './profiler.ts';

export const HOST_CALL_OPTIONS = ['--hip-runtime-trace', '--hsa-trace', '--memory-copy-trace'];

export const needsRanges = ({ operators, pytestRanges, region }: Settings) =>
  operators || pytestRanges || region !== undefined;

/** `collect` is what this execution wants beside the kernel trace. */
export function profilerOptions(profiler: Profiler, settings: Settings, collect: string[]): string[] {
  // Before 7.0, which brought --version, only the launching HIP call links a kernel to its range.
  const needsLink = !profiler.options.has('--version') && !collect.includes('--hip-runtime-trace');
  const ranges = needsRanges(settings) ? ['--marker-trace', ...(needsLink ? ['--hip-runtime-trace'] : [])] : [];
  return ['--kernel-trace', ...ranges, ...collect, '--output-format', profiler.format];
}

/** MPI's own variables come first: under mpirun in a batch job, Slurm's count hosts and not ranks. Some give no size. */
const RANK_VARIABLES = [
  ['OMPI_COMM_WORLD_RANK', 'OMPI_COMM_WORLD_SIZE'],
  ['MV2_COMM_WORLD_RANK', 'MV2_COMM_WORLD_SIZE'],
  ['PMI_RANK', 'PMI_SIZE'],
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
  mkdir -p -m "$(stat -c %a "$ROCPROF_TMPDIR")" "$output" && : >"$ROCPROF_TMPDIR/size-$size" || exit
fi`;

interface RankStart {
  profiler: Profiler;
  options: string[];
  output: string;
  /** For rocprofv3's spool files, which would otherwise land in the checkout. Ranks note their number here too. */
  scratch: string;
  ranked: boolean;
  /** Lines of bash that prepare the program's environment. */
  exports: string[];
}

/** Takes the program as its arguments. */
export function rankScript({ profiler, options, output, scratch, ranked, exports }: RankStart): string {
  return [
    `export ROCPROF_TMPDIR=${quote(scratch)}`,
    ...exports,
    `output=${quote(output)}`,
    ...(ranked ? [FIND_RANK] : []),
    `exec ${joinWords([profiler.path, ...options])} -d "$output" -o %pid% -- "$@"`,
  ].join('\n');
}
