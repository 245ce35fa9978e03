// The measure command: one profile, fit to be a baseline.
import { copyFileSync } from 'node:fs';
import type { Settings } from '../../config/settings.ts';
import { writeProfileFile } from '../../formats/profile-file.ts';
import { kernelsOf } from '../../profile/kernels.ts';
import { withJob } from '../../system/job.ts';
import { checkWritable } from '../../system/writable.ts';
import { measure } from './measure.ts';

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
