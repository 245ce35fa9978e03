// HIP calls, HSA calls and copies, from an execution of their own: tracing them slows the host.
import { readRun } from '../../formats/read.ts';
import type { MakeCollector } from './collector.ts';
import { troubleWith } from './trouble.ts';

const OPTIONS = ['--kernel-trace', '--hip-runtime-trace', '--hsa-trace', '--memory-copy-trace'];

export const hostCalls: MakeCollector = (side) => {
  let isWanted = side.settings.hostCalls;

  async function take(): Promise<void> {
    isWanted = false;
    // Only the calls are kept, and a region does not limit them.
    const read = (raw: string) => readRun(raw, { ...side.settings, region: undefined, isOneExecution: true });
    const execution = await side.execute({ kind: 'host', options: OPTIONS, read });
    const trouble = troubleWith(execution);
    if (trouble) side.warn(`The run that traces host calls ${trouble} The timings stand, and no calls are compared.`);
    else side.add({ hostRuns: execution.profile?.hostRuns ?? [] });
  }

  return { next: () => (isWanted ? { label: 'host calls', purpose: 'judge', executions: 1, take } : undefined) };
};
