// From results to a verdict and its reports, for the two modes that can block.
import type { Store } from '../baselines/store.ts';
import { fails } from '../gate/fail-on.ts';
import type { Profile } from '../profile/profile.ts';
import { accept } from './accepting/acceptance.ts';
import { failOnFor } from './measured.ts';
import { announce } from './publishing/announce.ts';
import { commentOnPull, type Report, tellMergedPulls } from './publishing/commenting.ts';
import { publishFiles } from './publishing/files.ts';
import { recordBaselines } from './publishing/recording.ts';
import { uploadTrend } from './publishing/trend.ts';
import type { Step } from './step.ts';

interface Gathered extends Pick<Report, 'measured' | 'errors' | 'writer'> {
  /** Of a job that measured. */
  profile?: Profile;
  store?: Store;
}

export async function conclude(step: Step, { profile, store, ...gathered }: Gathered): Promise<void> {
  const { settings, job, notes } = step;
  const { measured, errors } = gathered;
  const judged = await recordBaselines(step, await accept(step, measured), store);
  const failed = errors.length > 0 || judged.some((each) => fails(each.result, failOnFor(step, each)));
  const results = [...judged.map(({ result }) => result), ...errors];

  const { outputs, ...published } = await publishFiles(step, results, profile);
  const links = [...published.links, ...(await uploadTrend(step, judged))];
  const report = { ...gathered, judged, links, reportUrl: outputs['report-url'] };
  const mayComment = settings.comment && !job.signal.aborted;
  const commentUrl = mayComment ? await commentOnPull(step, report) : undefined;
  if (mayComment) await tellMergedPulls(step, report);
  await announce(results, { failed, links, notes, outputs: { ...outputs, 'comment-url': commentUrl } });
}
