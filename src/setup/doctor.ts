// The doctor command: one line for each thing that a runner needs.
import type { Settings } from '../config/settings.ts';
import { terminalSafe } from '../report/escape.ts';
import type { Diagnose } from './diagnosis.ts';
import { checkGpu } from './doctor-gpu.ts';
import { checkRepository } from './doctor-repository.ts';
import { onRunner } from './runner.ts';

/** Resolves to whether every check passed. */
export async function doctor(
  settings: Settings,
  print: (line: string) => void,
  say: (line: string) => void,
): Promise<boolean> {
  let healthy = true;
  const diagnose: Diagnose = (check, health, text) => {
    if (health === 'FAIL') healthy = false;
    print(`${health.padEnd(6)}${check.padEnd(11)}${terminalSafe(text).replaceAll('\n', '\n'.padEnd(18))}`);
  };
  await onRunner(settings, say, async (runner) => {
    await checkGpu(runner, diagnose);
    await checkRepository(settings, runner.job, diagnose);
  });
  return healthy;
}
