// Where there is no comment to say what a label accepted, an artifact says it to the queue and to later changes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../../errors.ts';
import { download, listArtifacts, uploadFile } from '../../github/artifacts.ts';
import { explain } from '../../github/client.ts';
import { type Shown, shownIn, shownSchema } from '../../github/shown.ts';
import type { Measured } from '../measured.ts';
import { artifactName, runOf } from '../publishing/files.ts';
import type { Step } from '../step.ts';

const NAME = /^rocprof-gate-accepted-[\w-]+\.json$/;
const MAX_BYTES = 1 << 20;

export async function keepUncommented({ job, trigger, notes }: Step, measured: Measured[]): Promise<Shown> {
  const shown = shownIn(measured.map(({ result }) => ({ result, inherited: [] })));
  const file = join(job.workDir, `${artifactName('accepted', trigger)}.json`);
  writeFileSync(file, JSON.stringify(shown));
  await uploadFile(file).catch((error: unknown) => {
    notes.push(`A merge queue will not know what was accepted, since its list was not uploaded: ${messageOf(error)}`);
  });
  return shown;
}

/** What the runs of a pull request's head have accepted. */
export async function uncommented(step: Step, head: string): Promise<Shown> {
  const { api, repo } = step.client;
  const shown: Shown = [];
  try {
    const runs = await api.paginate(api.rest.actions.listWorkflowRunsForRepo, {
      ...repo,
      head_sha: head,
      per_page: 100,
    });
    for (const { id } of runs.filter(({ name }) => name === step.trigger.workflow)) {
      for (const artifact of await listArtifacts(runOf(step, id))) {
        if (!NAME.test(artifact.name) || artifact.size > MAX_BYTES) continue;
        const bytes = await download(artifact, step.job.workDir, runOf(step, id));
        shown.push(...v.parse(shownSchema, JSON.parse(bytes.toString())));
      }
    }
  } catch (error) {
    step.notes.push(`What a pull request without a comment accepted is not known: ${explain(error, 'actions: read')}`);
  }
  return shown;
}
