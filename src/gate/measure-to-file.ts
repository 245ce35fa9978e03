// The measure command: one profile, fit to be a baseline.
import { accessSync, constants, copyFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { messageOf, UserError } from '../errors.ts';
import { writeProfileFile } from '../formats/files.ts';
import { kernelsOf } from '../profile/kernels.ts';
import { withJob } from './job.ts';
import { measure } from './measure.ts';

/** Found out after the runs, this would have wasted them. */
function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Name another file.`);
  }
}

export async function measureToFile(
  settings: Settings,
  files: { output: string; log?: string },
  say: (line: string) => void,
): Promise<void> {
  for (const path of [files.output, files.log]) if (path !== undefined) checkWritable(path);
  await withJob(say, async (job) => {
    try {
      const alone = { ...settings, baselineRun: undefined, baselineRocprofv3: undefined };
      const { profile, executions } = await measure({ ...job, settings: alone, record: true });
      writeProfileFile(files.output, profile);
      for (const warning of profile.warnings) say(`Warning: ${warning}`);
      const gpu = profile.environment.product ?? profile.environment.target ?? 'an unknown GPU';
      say(`Wrote ${files.output} (${gpu}, executions: ${executions}, kernels: ${kernelsOf(profile).length})`);
    } finally {
      if (files.log !== undefined) copyFileSync(job.logFile, files.log);
    }
  });
}
