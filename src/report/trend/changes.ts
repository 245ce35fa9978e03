// What happened along one workload's commits, in words.
import { entry } from '../../collections.ts';
import { formatChange, formatPair, plural } from '../numbers.ts';
import { firstFew, joinPhrases, type Phrase, type Table, tableOf } from '../phrase.ts';
import { shortCommit } from '../wording/context.ts';
import { type Chart, changeOf, dayOf, type PageWorkload, rangeUrl, type TrendData, valueAt } from './data.ts';

/** "42.8 → 87.9 µs (+105%)" */
export function levelChange({ unit }: Chart, before: number, after: number): string {
  const change = changeOf(before, after);
  return formatPair(before, after, unit) + (change === undefined ? '' : ` (${formatChange(change)})`);
}

/** The commits after one, up to and including another. */
export function rangePhrase(data: TrendData, after: number, upTo: number): Phrase {
  const [first, last] = [after, upTo].map((place) => shortCommit(data.commits[place]?.id ?? ''));
  const url = rangeUrl(data, after, upTo);
  if (upTo - after > 1) return [{ code: `${first}..${last}`, url }, ` ${plural(upTo - after, 'commit')}`];
  return [{ code: last ?? '', url }, ` ${after === upTo ? 'measured again' : (data.commits[upTo]?.subject ?? '')}`];
}

function circumstances({ rocm, cards, accepted }: PageWorkload, from: number, to: number): Phrase[] {
  const moved = Object.entries({ ROCm: rocm, Card: cards }).flatMap(([what, changes]) => {
    const [was, now] = [valueAt(changes, from), valueAt(changes, to)];
    return was && was !== now ? [[`${what} ${was} → ${now}`]] : [];
  });
  return accepted.some((job) => job > from && job <= to) ? [[{ strong: 'Accepted' }], ...moved] : moved;
}

/** Steps, accepted slowdowns and new ROCm versions from the commit at `start`, newest first. */
export function changesTable(data: TrendData, workload: PageWorkload, start: number): Table {
  const { commits, charts, rocm, accepted } = workload;
  const changes = new Map<number, { from: number; steps: Phrase[] }>();
  const changeAt = (job: number) => entry(changes, job, () => ({ from: Math.max(0, job - 1), steps: [] }));
  for (const job of [...accepted, ...rocm.slice(1).map(([job]) => job)]) changeAt(job);
  for (const chart of charts) {
    chart.levels.forEach(({ first, value }, place) => {
      const before = chart.levels[place - 1];
      if (!before) return;
      const change = changeAt(first);
      // A disturbed job just before the step may already have held the cause.
      change.from = Math.min(change.from, before.last);
      change.steps.push([...chart.title, ` ${levelChange(chart, before.value, value)}`]);
    });
  }
  const rows = [...changes]
    .filter(([job]) => (commits[job] ?? 0) >= start)
    .sort(([a], [b]) => b - a)
    .map(([job, { from, steps }]) => [
      rangePhrase(data, commits[from] ?? 0, commits[job] ?? 0),
      [dayOf(data.commits[commits[job] ?? 0])],
      steps.length > 0 ? firstFew(steps, 4, (step) => step, '; ') : ['nothing'],
      joinPhrases(circumstances(workload, job > 0 ? from : -1, job), '; '),
    ]);
  return tableOf(
    [{ title: 'Commits' }, { title: 'Date', numeric: true }, { title: 'What stepped' }, { title: 'Also' }],
    rows,
  );
}
