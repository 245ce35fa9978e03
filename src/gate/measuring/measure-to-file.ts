// The measure command: one profile, fit to be a baseline.
import { readFileSync } from 'node:fs';
import type { Settings } from '../../config/settings.ts';
import { UserError } from '../../errors.ts';
import { writeProfileFile } from '../../formats/profile-file.ts';
import { changedFiles, findCheckout } from '../../git/checkout.ts';
import { kernelsOf } from '../../profile/kernels.ts';
import { writeWhole } from '../../system/files.ts';
import { withJob } from '../../system/job.ts';
import { checkOutputs } from '../outputs.ts';
import { measure } from './measure.ts';

/** Lets a later check tell the profile from that of another commit. Measuring needs no repository, nor git. */
async function cleanCommit({ workingDirectory = '.' }: Settings): Promise<string | undefined> {
  try {
    const checkout = await findCheckout(workingDirectory);
    return checkout && (await changedFiles(checkout)).length === 0 ? checkout.head : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export async function measureToFile(
  settings: Settings,
  files: { output: string; log?: string },
  say: (line: string) => void,
): Promise<void> {
  await checkOutputs({ '--output': files.output, '--log': files.log }, [], settings);
  await withJob(say, async (job) => {
    try {
      const alone = { ...settings, baselineRun: undefined, baselineRocprofv3: undefined };
      const commit = await cleanCommit(settings);
      const { profile, executions } = await measure({ ...job, settings: alone, record: true });
      writeProfileFile(files.output, { ...profile, commit });
      for (const warning of profile.warnings) say(`Warning: ${warning}`);
      const gpu = profile.environment.product ?? profile.environment.target ?? 'an unknown GPU';
      say(`Wrote ${files.output} (${gpu}, executions: ${executions}, kernels: ${kernelsOf(profile).length})`);
    } finally {
      if (files.log !== undefined) writeWhole(files.log, readFileSync(job.fullLogFile));
    }
  });
}
