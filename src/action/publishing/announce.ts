// What needs no token and no network: the log, annotations, the job summary, outputs and the step's result.
import * as core from '@actions/core';
import { sumBy } from '../../collections.ts';
import type { Level } from '../../compare/comparison.ts';
import { type Result, worstOutcome } from '../../compare/result.ts';
import { annotations } from '../../report/annotations.ts';
import { markdownText } from '../../report/escape.ts';
import { resultsMarkdown } from '../../report/markdown.ts';
import { resultsText } from '../../report/text.ts';
import { hotLines } from '../hot-lines.ts';
import { annotate, print } from '../runner-log.ts';

/** GitHub drops a summary of over 1 MiB whole. The rest is room for notes. */
const SUMMARY_BYTES = 1_000_000;

export interface Link {
  label: string;
  url: string;
}

interface Announcement {
  failed: boolean;
  /** Findings are annotated by the job that can fail on them. */
  quiet?: boolean;
  links?: Link[];
  notes?: string[];
  outputs?: Record<string, string | undefined>;
}

export async function announce(results: Result[], announcement: Announcement): Promise<void> {
  const { failed, quiet, links, notes = [], outputs } = announcement;
  const count = (wanted: Level) =>
    sumBy(results, ({ comparison }) => comparison?.findings.filter(({ level }) => level === wanted).length ?? 0);
  const values = {
    verdict: worstOutcome(results),
    regressions: count('fail'),
    warnings: count('warn'),
    recorded: results.some(({ recorded }) => recorded),
    ...outputs,
  };
  if (failed) process.exitCode = core.ExitCode.Failure;
  for (const [name, value] of Object.entries(values)) core.setOutput(name, value);

  print(resultsText(results));
  for (const { level, message, title } of quiet ? [] : annotations(results)) annotate(level, message, { title });
  for (const { message, ...place } of hotLines(results, process.env.GITHUB_WORKSPACE ?? '.'))
    annotate('notice', message, place);
  for (const note of notes) annotate('warning', note);

  await summarize(resultsMarkdown(results, { limit: SUMMARY_BYTES, links, reportUrl: outputs?.['report-url'] }), notes);
}

/** For a report job with nothing to judge, and nothing amiss. */
export async function announceSkipped(reason: string): Promise<void> {
  const values = { verdict: 'skipped', regressions: 0, warnings: 0, recorded: false };
  for (const [name, value] of Object.entries(values)) core.setOutput(name, value);
  print(reason);
  await summarize(reason, []);
}

async function summarize(markdown: string, notes: string[]): Promise<void> {
  const summary = [markdown, ...notes.map((note) => `> ${markdownText(note)}`)];
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary.join('\n\n'), true).write();
}
