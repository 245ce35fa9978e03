// Files that hold nothing readable, though their names say that they should. Passing over one would silently lose a
// rank, a pass or the GPU's model.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { isComputeTiming, isMergedByCompute, prefixOf } from './file-names.ts';
import { notProfilerOutput } from './foreign.ts';
import type { Kind } from './kinds.ts';
import { processName } from './process-names.ts';
import type { FoundFile, Source } from './sources.ts';

const NAMED_AS_DISPATCHES =
  /(kernel_trace\.csv|counter_collection(_trace)?\.csv|_results\.(db|json)|(pmc_perf(_\d+)?|results_SQC?_\w+)\.csv)(\.gz)?$/;
const NAMED_AS_MACHINE = /(agent_info\.csv|sysinfo\.(csv|txt))(\.gz)?$/;
const NAME_THE_GPU: Kind[] = ['json', 'rocpd', 'pytorch', 'agents', 'system', 'rocminfo'];

/** A file should hold dispatches if a profiler names them so, or if it is named as another process of a source. */
export function checkDispatchFiles(root: string, files: FoundFile[], sources: Source[]): void {
  const unreadable = files.filter(({ kind }) => kind === 'empty' || kind === 'other');
  if (unreadable.length === 0) return;
  // A text trace may be part of a log, and other processes' logs hold none.
  const mains = sources.map(({ main }) => main).filter(({ kind }) => kind !== 'roctracer' && kind !== 'host-events');
  const executions = new Set(mains.map(({ path }) => processName(root, path).execution));
  const joined = new Set(mains.flatMap(({ path }) => (isMergedByCompute(path) ? dirname(path) : [])));
  const lost = unreadable.find(
    ({ path, kind }) =>
      NAMED_AS_DISPATCHES.test(path) ||
      executions.has(processName(root, path).execution) ||
      (kind === 'empty' && isComputeTiming(path) && joined.has(dirname(path))),
  );
  if (lost) throw lost.kind === 'empty' ? truncated(`${lost.path}:1`) : notProfilerOutput(lost.path);
}

/** An unknown GPU is comparable with every other. */
export function checkMachineFiles(files: FoundFile[], sources: Source[]): void {
  const empty = groupBy(
    files.filter(({ kind, path }) => kind === 'empty' && NAMED_AS_MACHINE.test(path)),
    ({ path }) => dirname(path),
  );
  for (const { main, companions } of sources) {
    if ([main, ...companions].some(({ kind }) => NAME_THE_GPU.includes(kind))) continue;
    const lost = empty.get(dirname(main.path))?.find(({ path }) => ['', prefixOf(main.path)].includes(prefixOf(path)));
    if (!lost) continue;
    throw new UserError(
      `${lost.path} is empty, so nothing says which GPU ran ${basename(main.path)}. Copy it again, or remove it to go on with an unknown GPU.`,
    );
  }
}
