// From results to a verdict and its reports, for the two modes that can block.
import { digest, type Leg } from '../baselines/layout.ts';
import type { Result } from '../compare/result.ts';
import { fails } from '../gate/fail-on.ts';
import { explain } from '../github/client.ts';
import { postComment } from '../github/comments.ts';
import { shownIn } from '../github/shown.ts';
import type { Profile } from '../profile/profile.ts';
import { resultsMarkdown } from '../report/markdown.ts';
import { withAcceptance } from './acceptance.ts';
import { announce, type Link } from './announce.ts';
import { publishFiles } from './files.ts';
import { type Pull, pullOf } from './pull.ts';
import { print } from './runner-log.ts';
import type { Step } from './step.ts';

interface Origin {
  profile?: Profile;
  unmeasured: string[];
  commentKey: string;
  leg: Leg;
}

async function comment(step: Step, results: Result[], links: Link[], origin: Origin, { number, ...run }: Pull) {
  const { client, trigger, settings, notes } = step;
  const isReport = settings.mode === 'report';
  const writer = {
    ...run,
    key: origin.commentKey,
    leg: origin.leg,
    // All report jobs of a workflow keep one comment between them.
    gpu: isReport ? undefined : results[0]?.comparison?.candidate.device?.name,
    variant: isReport ? undefined : digest(results[0]?.variant),
    execution: isReport ? 'report' : trigger.execution,
  };
  const render = (limit: number) => resultsMarkdown(results, { limit, links, pullRequest: true });
  try {
    const url = await postComment(client, { pull: number, writer, shown: shownIn(results), render });
    if (url === undefined) print('The pull request has a newer commit, so its comment was left alone.');
    return url;
  } catch (error) {
    const forks = 'A pull request from a fork never has it: report on those from a workflow_run job.';
    const reason = explain(error, 'pull-requests: write');
    notes.push(`The comment was not posted: ${reason}${reason.includes('permission') ? ` ${forks}` : ''}`);
    return undefined;
  }
}

export async function conclude(step: Step, judged: Result[], origin: Origin): Promise<void> {
  const { settings, job, notes } = step;
  const pull = await pullOf(step);
  const results = await withAcceptance(step, judged, pull, origin.unmeasured);
  const failed = results.some((result) => fails(result, settings.failOn));

  const { links, outputs } = await publishFiles(step, results, origin.profile);
  const commentUrl =
    pull && settings.comment && !job.signal.aborted && (await comment(step, results, links, origin, pull));
  await announce(results, { failed, links, notes, outputs: { ...outputs, 'comment-url': commentUrl || undefined } });
}
