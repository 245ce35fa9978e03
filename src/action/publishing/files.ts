// The report's files: kept for later steps, and uploaded.
import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { safeName } from '../../baselines/layout.ts';
import type { Result } from '../../compare/result.ts';
import { messageOf } from '../../errors.ts';
import { REPORT_FILES, writeReportFiles } from '../../gate/report-files.ts';
import { type OtherRun, uploadFile, uploadZipped } from '../../github/artifacts.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Trigger } from '../context/trigger.ts';
import type { Step } from '../step.ts';
import type { Link } from './announce.ts';

const MAX_RAW_MIB = 256;
/** Stands for the workload in the names of a report job's artifacts. */
const GATHERED = 'all-results';

/** Names are unique in a run and cannot be replaced, and jobs of a matrix may share everything else. */
export function artifactName(workload: string, { attempt }: Trigger): string {
  return `rocprof-gate-${safeName(workload)}-${attempt}-${randomBytes(4).toString('hex')}`;
}

export const artifactUrl = ({ repositoryUrl, run }: Trigger, id?: number) =>
  `${repositoryUrl}/actions/runs/${run}/artifacts/${id}`;

export function runOf({ settings, trigger: { repo } }: Step, workflowRunId: number): OtherRun {
  return { token: settings.githubToken ?? '', workflowRunId, repositoryOwner: repo.owner, repositoryName: repo.repo };
}

/** CSV alone: the profiler's rocpd and JSON files embed the workload's environment. Links are not followed. */
function csvFilesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return csvFilesUnder(path);
    return entry.isFile() && entry.name.endsWith('.csv') ? [path] : [];
  });
}

function rawFiles({ job, notes }: Step): string[] {
  let room = MAX_RAW_MIB << 20;
  const all = csvFilesUnder(job.workDir).sort();
  const kept = all.filter((file) => {
    room -= statSync(file).size;
    return room >= 0;
  });
  if (kept.length < all.length) {
    notes.push(
      `The artifact has ${kept.length} of ${all.length} raw files, since it holds ${MAX_RAW_MIB} MiB of them.`,
    );
  }
  return kept;
}

async function upload(step: Step, name: string, folder: string): Promise<Link[]> {
  const { trigger, job, notes } = step;
  const { retentionDays } = step.settings;
  const staged = (file: string, as: string) => {
    copyFileSync(join(folder, file), join(job.workDir, as));
    return join(job.workDir, as);
  };
  const links: Link[] = [];
  const link = (label: string, id?: number) => links.push({ label, url: artifactUrl(trigger, id) });
  try {
    link('Full report', await uploadFile(staged(REPORT_FILES.html, `${name}.html`), retentionDays));
    const files = readdirSync(folder).map((file) => staged(file, file));
    link('Data', await uploadZipped(name, [...files, ...rawFiles(step)], job.workDir, retentionDays));
  } catch (error) {
    notes.push(`The artifact was not uploaded: ${messageOf(error)}`);
  }
  return links;
}

export async function publishFiles(step: Step, results: Result[], profile?: Profile) {
  const { settings, trigger, job } = step;
  // Beside the job's own folder, which goes when this step ends.
  const folder = mkdtempSync(`${job.workDir}-report-`);
  await writeReportFiles(folder, { results, profile, job, settings });

  const name = artifactName(settings.mode === 'report' ? GATHERED : (settings.name ?? trigger.job), trigger);
  // A cancelled job has seconds left.
  const links = settings.artifact && !job.signal.aborted ? await upload(step, name, folder) : [];
  const outputs = {
    'comparison-path': join(folder, REPORT_FILES.json),
    'profile-path': profile && join(folder, REPORT_FILES.profile),
    'report-path': join(folder, REPORT_FILES.html),
    'report-url': links[0]?.url,
  };
  return { links, outputs };
}
