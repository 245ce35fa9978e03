// The comment on a pull request, and those on the merged ones that may have made their branch slower.
import { quote } from 'shlex';
import { digest } from '../../baselines/layout.ts';
import { outcomeOf, type Result } from '../../compare/result.ts';
import { explain } from '../../github/client.ts';
import type { Writer } from '../../github/comment-state.ts';
import { postComment } from '../../github/comments.ts';
import { shownIn } from '../../github/shown.ts';
import { clip, markdownCode, markdownText } from '../../report/escape.ts';
import { resultsMarkdown } from '../../report/markdown.ts';
import type { Judged } from '../accepting/acceptance.ts';
import { formsToSave } from '../accepting/saved.ts';
import type { Measured } from '../measured.ts';
import { print } from '../runner-log.ts';
import type { Step } from '../step.ts';
import type { Link } from './announce.ts';

/** GitHub allows 80 new comments a minute, for all jobs together. */
const MOST_TOLD = 30;
const MOST_COMMANDS = 3;

export interface Report {
  /** Before any acceptance. */
  measured: Measured[];
  judged: Judged[];
  errors: Result[];
  writer: Pick<Writer, 'key' | 'place' | 'inputs' | 'gpu'>;
  links: Link[];
  reportUrl?: string;
}

/** The step's own script may hold a secret, so it is not repeated. */
function localCommand({ result, source, base }: Measured): string {
  const flags = { name: result.workload, matrix: source.matrix, base: base?.slice(0, 12) };
  const words = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, quote(value)] : []));
  return ['rocprof-gate check', ...words, ...(source.hasOwnRun ? ['-- WORKLOAD'] : [])].join(' ');
}

function reproduction(judged: Judged[]): string {
  const slower = judged.filter(({ result }) => ['regression', 'inconclusive'].includes(outcomeOf(result)));
  const commands = [...new Set(slower.map(localCommand))].slice(0, MOST_COMMANDS);
  const spans = commands.map((command) => markdownCode(clip(command, 500)));
  return spans.length > 0 ? `\nReproduce this locally: ${spans.join(', ')}\n` : '';
}

async function post({ client, notes }: Step, comment: Parameters<typeof postComment>[1]): Promise<string | undefined> {
  try {
    const url = await postComment(client, comment);
    if (url === undefined) print('The pull request has a newer commit, so its comment was left alone.');
    return url;
  } catch (error) {
    const forks = 'A pull request from a fork never has it: report on those from a workflow_run job.';
    const reason = explain(error, 'pull-requests: write');
    notes.push(`The comment was not posted: ${reason}${reason.includes('permission') ? ` ${forks}` : ''}`);
    return undefined;
  }
}

export async function commentOnPull(step: Step, { measured, judged, errors, writer, links, reportUrl }: Report) {
  // A branch that records may head a pull request too, and was not compared with that one's base.
  if (!step.pull || measured.some(({ toRecord }) => toRecord)) return undefined;
  const { number, run, attempt } = step.pull;
  // After a comment or a manual start, the pull request may have moved on while it was measured.
  const head = measured[0]?.source.head ?? step.pull.head;
  const results = [...judged.map(({ result }) => result), ...errors];
  const footer = reproduction(judged);
  return post(step, {
    pull: number,
    writer: { ...writer, head, run, attempt },
    shown: shownIn(judged.map(({ inherited }, at) => ({ result: (measured[at] as Measured).result, inherited }))),
    toSave: formsToSave(measured, errors),
    render: (limit) =>
      resultsMarkdown(results, { limit: limit - Buffer.byteLength(footer), links, reportUrl, pullRequest: true }) +
      footer,
  });
}

export async function tellMergedPulls(step: Step, { judged, writer, links, reportUrl }: Report): Promise<void> {
  const { trigger, notes } = step;
  const regressed = judged.filter(({ result }) => result.recorded && outcomeOf(result) === 'regression');
  const pulls = [...new Set(regressed.flatMap((each) => each.pulls))].filter(({ mergedAs }) => mergedAs);
  if (pulls.length > MOST_TOLD) notes.push(`Only ${MOST_TOLD} of the ${pulls.length} merged pull requests were told.`);
  for (const pull of pulls.slice(0, MOST_TOLD)) {
    const own = regressed.filter((each) => each.pulls.includes(pull));
    const { result, unmeasured, toRecord } = own[0] as Judged;
    const [from, to] = [result.comparison?.baseline?.commit, toRecord?.commit].map((commit) => commit?.slice(0, 7));
    const which = unmeasured.length > 1 ? `is among the ${unmeasured.length} commits of` : 'is all that changed in';
    const bisect =
      unmeasured.length > 1
        ? ` ${markdownCode(`rocprof-gate bisect --good ${from} --bad ${to}`)} finds the cause.`
        : '';
    const lead = `**After this was merged, ${markdownText(trigger.branch ?? '')} measured slower**, and no label accepts that. This pull request ${which} ${markdownCode(`${from}..${to}`)}.${bisect}\n\n`;
    const results = own.map((each) => each.result);
    await post(step, {
      pull: pull.number,
      writer: {
        ...writer,
        key: digest(writer.key, 'merged'),
        head: pull.head,
        run: trigger.run,
        attempt: trigger.attempt,
      },
      shown: [],
      render: (limit) => lead + resultsMarkdown(results, { limit: limit - Buffer.byteLength(lead), links, reportUrl }),
    });
  }
}
