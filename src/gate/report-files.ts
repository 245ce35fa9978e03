import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../compare/result.ts';
import type { Settings } from '../config/settings.ts';
import { masked, secretsIn } from '../measure/isolation.ts';
import { serializeProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import { renderResults } from '../report/render.ts';
import { writeWhole } from '../system/files.ts';
import type { Job } from '../system/job.ts';

export const REPORT_FILES = {
  json: 'comparison.json',
  html: 'report.html',
  markdown: 'report.md',
  profile: 'profile.json',
  log: 'log.txt',
} as const;

/** Writes everything that a person or a later step may want of a check. */
export async function writeReportFiles(
  folder: string,
  { results, profile, job, settings }: { results: Result[]; profile?: Profile; job: Job; settings: Settings },
): Promise<void> {
  for (const format of ['json', 'html', 'markdown'] as const) {
    writeWhole(join(folder, REPORT_FILES[format]), await renderResults(results, format));
  }
  if (profile) writeWhole(join(folder, REPORT_FILES.profile), serializeProfile(profile));
  const log = readFileSync(job.logFile, 'utf8');
  writeWhole(join(folder, REPORT_FILES.log), masked(log, secretsIn(process.env, settings.githubToken)));
}
