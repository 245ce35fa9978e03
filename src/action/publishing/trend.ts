// The trend page of what has just been recorded.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Lineage } from '../../baselines/lineage.ts';
import { openStore } from '../../baselines/open.ts';
import { messageOf } from '../../errors.ts';
import { readHistory } from '../../gate/history.ts';
import { uploadFile } from '../../github/artifacts.ts';
import { HOT_KERNELS, renderTrends } from '../../report/trend/render.ts';
import type { Judged } from '../accepting/acceptance.ts';
import type { Step } from '../step.ts';
import type { Link } from './announce.ts';
import { artifactName, artifactUrl } from './files.ts';

/** Each must be fetched, on a runner that may have a GPU waiting. */
const RECORDS_SHOWN = 200;

export async function uploadTrend(step: Step, judged: Judged[]): Promise<Link[]> {
  const { settings, trigger, repository, job, notes } = step;
  const recorded = judged.filter(({ result }) => result.recorded);
  // A record in baseline-dir counts only once it is committed.
  if (recorded.length === 0 || !settings.artifact || settings.baselineDir !== undefined || job.signal.aborted)
    return [];
  try {
    const lineage = new Lineage(repository, await openStore(repository, settings), { commit: trigger.sha });
    const workload = recorded.length === 1 ? recorded[0]?.result.workload : undefined;
    const options = { workload, last: RECORDS_SHOWN, kernels: HOT_KERNELS, repositoryUrl: trigger.repositoryUrl };
    const file = join(job.workDir, `${artifactName('trend', trigger)}.html`);
    writeFileSync(file, await renderTrends(await readHistory(lineage, settings, options), 'html'));
    return [{ label: 'Trend', url: artifactUrl(trigger, await uploadFile(file, settings.retentionDays)) }];
  } catch (error) {
    notes.push(`The trend page was not uploaded: ${messageOf(error)}`);
    return [];
  }
}
