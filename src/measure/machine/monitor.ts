// Samples the GPUs before, during and after a run, with whichever of amd-smi and rocm-smi answers.
import { setTimeout as delay } from 'node:timers/promises';
import { ROCM_FOLDERS } from '../rocprofv3/installation.ts';
import type { Workspace } from '../workspace.ts';
import type { Watch } from './disturbance.ts';
import { parseAmdSmi, parseRocmSmi, type Reading, ROCM_SMI_FLAGS } from './smi.ts';

/** Each sample starts a Python program, which takes CPU time from the workload. */
const FIRST_SAMPLE_MS = 1000;
const LONGEST_INTERVAL_MS = 15_000;
/** The driver goes on listing one of our own processes while it frees that process's memory. */
const TEARDOWN_MS = 2000;

/** Without sections it spends a second on each GPU's PCIe rate. A virtual machine has no --throttle. */
const SECTIONS = 'amd-smi metric --json --usage --power --clock --temperature';
const AMD_SMI_METRICS = `text=$(${SECTIONS} --throttle) && echo "$text" || ${SECTIONS}`;

export interface Monitor {
  tool: string;
  read(withProcesses: boolean): Promise<Reading[]>;
}

export async function findMonitor(workspace: Workspace): Promise<Monitor | undefined> {
  const ask = (command: string) =>
    workspace.query(`for folder in ${ROCM_FOLDERS}; do PATH=$PATH:$folder; done; ${command}`);
  const list = await ask('amd-smi list --json');
  const amdSmi: Monitor = {
    tool: 'amd-smi',
    async read(withProcesses) {
      const processes = withProcesses ? ask('amd-smi process --json') : undefined;
      return parseAmdSmi(await ask(AMD_SMI_METRICS), await processes, list);
    },
  };
  const rocmSmi: Monitor = {
    tool: 'rocm-smi',
    read: async () => parseRocmSmi(await ask(`rocm-smi ${ROCM_SMI_FLAGS}`)),
  };
  for (const monitor of list ? [amdSmi, rocmSmi] : [rocmSmi])
    if ((await monitor.read(false)).length > 0) return monitor;
  return undefined;
}

export async function watching<Result>(
  monitor: Monitor | undefined,
  run: () => Promise<Result>,
): Promise<[Result, Watch]> {
  if (!monitor) return [await run(), { before: [], during: [], after: [] }];
  const before = await monitor.read(true);
  const during: Reading[][] = [];
  const ended = new AbortController();
  const sampling = (async () => {
    let interval = FIRST_SAMPLE_MS;
    while (await delay(interval, true, { signal: ended.signal }).catch(() => false)) {
      during.push(await monitor.read(false));
      interval = Math.min(1.5 * interval, LONGEST_INTERVAL_MS);
    }
  })();
  const result = await run().finally(() => ended.abort());
  let [after] = await Promise.all([monitor.read(true), sampling]);
  if (after.some(({ processes }, at) => processes.some((name) => !before[at]?.processes.includes(name)))) {
    after = await delay(TEARDOWN_MS).then(() => monitor.read(true));
  }
  return [result, { before, during, after }];
}
