// The pull-request comment and the job summary: as much as fits, worst first.
import { ACCEPT_LABEL, type Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import { markdownText } from './escape.ts';
import { blocks, digestBlock, folded, headlineLine, markdownLink, type Room, tableBlock } from './markdown-blocks.ts';
import { plural } from './numbers.ts';
import { firstFew } from './phrase.ts';
import { codeSummaryTables } from './wording/code.ts';
import { deviceLabel } from './wording/context.ts';
import type { Headline } from './wording/digest.ts';
import { type ResultDigest, resultDigests } from './wording/result.ts';
import { summaryDigest } from './wording/summary.ts';
import { usageTables } from './wording/usage.ts';

interface MarkdownOptions {
  /** In UTF-8 bytes. */
  limit: number;
  links?: { label: string; url: string }[];
  /** Of the HTML report, into which kernels' names then link. */
  reportUrl?: string;
  /** There is a pull request, so a regression can be accepted with the label. */
  pullRequest?: boolean;
}

const MOST_ROWS = 500;
/** In a matrix, later workloads are dropped before the first ones get fewer rows than this. */
const FEWEST_ROWS = 3;

/** The largest count up to `most` that fits, or 0. */
function largest(most: number, fits: (count: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function closingWords(digests: ResultDigest[], { links = [], pullRequest }: MarkdownOptions): string[] {
  const blocked = digests.some(({ outcome, result }) => outcome === 'regression' && !result.recorded);
  return [
    ...links.map(({ label, url }) => markdownLink(markdownText(label), url)),
    ...(pullRequest && blocked ? [`Intended? Add the label \`${ACCEPT_LABEL}\` and re-run.`] : []),
  ];
}

function matrixBlock(headline: Headline, digests: ResultDigest[], count: number, room: Room): string {
  const devices = new Set(
    digests.map(({ result }) => (result.comparison ? deviceLabel(result.comparison.candidate) : '')),
  );
  devices.delete('');
  const shown = digests.slice(0, count);
  const isQuiet = ({ outcome, warnings }: ResultDigest) => outcome === 'pass' && warnings === 0;
  const quiet = shown.filter(isQuiet).map((digest) => digestBlock(digest, room));
  return blocks(
    headlineLine(headline, devices.size > 0 ? [firstFew([...devices], 6, (device) => [device])] : []),
    ...shown.filter((digest) => !isQuiet(digest)).map((digest) => digestBlock(digest, room)),
    quiet.length > 0 ? folded(`${plural(quiet.length, 'workload')} passed`, blocks(...quiet)) : '',
    count < digests.length ? `… and ${plural(digests.length - count, 'more workload')} in the full report.` : '',
  );
}

export function resultsMarkdown(results: Result[], options: MarkdownOptions): string {
  const { headline, digests } = resultDigests(results);
  const closing = closingWords(digests, options);
  const render = (count: number, size: Room) => {
    const room = { ...size, reportUrl: options.reportUrl };
    const body = headline
      ? blocks(matrixBlock(headline, digests, count, room), closing.join(' · '))
      : blocks(...digests.map((digest) => digestBlock(digest, room, closing)));
    return `${body}\n`;
  };
  const fits = (text: string) => Buffer.byteLength(text) <= options.limit;
  const count = largest(digests.length, (n) => fits(render(n, { rows: FEWEST_ROWS, fullNames: false }))) || 1;
  const rows = largest(MOST_ROWS, (n) => fits(render(count, { rows: n, fullNames: false })));
  const answer = headline ?? (digests[0] as Headline);
  const forms = [
    render(count, { rows, fullNames: true }),
    render(count, { rows, fullNames: false }),
    headlineLine(answer, []),
  ];
  return forms.find(fits) ?? '';
}

export function summaryMarkdown(summary: Summary): string {
  const digest = summaryDigest(summary);
  const tables = [...usageTables(summary), ...codeSummaryTables(digest.index)].map((table) =>
    tableBlock(table, MOST_ROWS),
  );
  return `${blocks(digestBlock(digest, { rows: MOST_ROWS, fullNames: true }), ...tables)}\n`;
}
