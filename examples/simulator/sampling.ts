// PC sampling: what a GPU offers, the requests that are refused, and the samples of a trace.
import { resolve } from 'node:path';
import { sumBy } from '../../src/collections.ts';
import { stepsOf } from './instructions.ts';
import { faults, gpu, release } from './machine.ts';
import type { Options } from './options.ts';
import type { Trace } from './trace.ts';

const METHODS = [
  { method: 'host_trap', unit: 'time', least: 1, most: 2n ** 64n - 1n, since: 604, on: /gfx(90a|942|950)/ },
  { method: 'stochastic', unit: 'cycles', least: 256, most: 2n ** 31n, since: 700, on: /gfx(942|950)/ },
].filter(({ since, on }) => release >= since && on.test(gpu.target) && !faults.includes('no-sampling'));

const asked = (options: Options, name: string) => options.get(`--pc-sampling-${name}`)?.[0];

export function samplingListing(): string {
  const blocks = METHODS.map(({ method, unit, least, most }) => {
    const [Unit, Flags] = unit === 'cycles' ? ['cycle', 'interval pow2'] : [unit, 'none'];
    const rows = Object.entries({ Method: method, Unit, Min_Interval: least, Max_Interval: most, Flags });
    return rows.map(([key, value]) => `   ${key.padEnd(20)}:\t${value}\n`).join('');
  });
  return blocks.length > 0 ? `\nGPU:0\nName:${gpu.target}\nconfigs:\n${blocks.join('\n')}` : '';
}

/** Ends the process before the application starts, as the real tool does. */
export function checkSampling(options: Options): void {
  if (!asked(options, 'method')) return;
  const interval = Number(asked(options, 'interval'));
  const isOffered = METHODS.some(
    ({ method, unit, least }) =>
      method === asked(options, 'method') &&
      unit === asked(options, 'unit') &&
      interval >= least &&
      Number.isInteger(unit === 'cycles' ? Math.log2(interval) : interval),
  );
  const isAlone = options.has('--pc-sampling-beta-enabled') && !options.has('--pmc') && !options.has('--input');
  if (isOffered && isAlone && !faults.includes('sampling-refused')) return;
  console.error(
    'E20260101 00:00:00.000000 tool.cpp] Given PC sampling configuration is not supported on any of the agents.',
  );
  process.exit(1);
}

/** By the name of their file. There are far fewer than a real GPU gives. */
export function sampleRows({ dispatches }: Trace, options: Options) {
  const method = asked(options, 'method');
  const intervalNs = (1000 * Number(asked(options, 'interval'))) / (method === 'stochastic' ? gpu.clockMHz : 1);
  const rows = (method ? dispatches : []).flatMap(({ id, kernel, correlation, start, end }) => {
    const steps = stepsOf(kernel);
    const perNs =
      ((method === 'stochastic' ? 16 : 256) * Number(end - start)) / intervalNs / sumBy(steps, ({ ns }) => ns);
    return steps.flatMap(({ text, line, stall, ns }) => {
      const row = {
        Sample_Timestamp: start,
        Exec_Mask: 2n ** 64n - 1n,
        Dispatch_Id: id,
        Instruction: text,
        Instruction_Comment: `${resolve('kernels.hip')}:${line}`,
        Correlation_Id: correlation,
        ...(method === 'stochastic' && {
          Wave_Issued_Instruction: stall ? 0 : 1,
          Instruction_Type: `ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_${stall ? 'NO_INST' : 'VALU'}`,
          Stall_Reason: `ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_${stall ?? 'OTHER_WAIT'}`,
          Wave_Count: 8,
        }),
      };
      return Array.from({ length: Math.round(ns * perNs) }, () => row);
    });
  });
  return { [`pc_sampling_${method}`]: rows };
}
