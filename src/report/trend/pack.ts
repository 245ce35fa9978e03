// Turns trends into the data of the trend page.

import { shortDigest } from '../../digest.ts';
import { clip, oneLine } from '../escape.ts';
import { type Phrase, plainText } from '../phrase.ts';
import type { Changes, Chart, Level, PageWorkload, TrendData } from './data.ts';
import { quantityTitles, unitOf, workloadTitles } from './titles.ts';
import type { Quantity, TrendJob, Trends, WorkloadTrend } from './trends.ts';

/** Enough to stay unique in the largest repositories. */
const ID_LENGTH = 12;

const rounded = (value: number) => Number(value.toPrecision(6));

function changesOf(jobs: TrendJob[], field: 'rocm' | 'card'): Changes {
  const changes: Changes = [];
  jobs.forEach((job, place) => {
    const value = job[field];
    if (value !== undefined && value !== changes.at(-1)?.[1]) changes.push([place, value]);
  });
  return changes;
}

function chartOf(quantity: Quantity, title: Phrase, jobs: number): Chart {
  const { kind, name, better, points } = quantity;
  const values: Chart['values'] = Array(jobs).fill(null);
  const [levels, outliers]: [Level[], number[]] = [[], []];
  for (const { job, value, level, band, step, outlier } of points) {
    values[job] = rounded(value);
    const current = levels.at(-1);
    if (outlier) outliers.push(job);
    else if (current && !step) current.last = job;
    else levels.push({ first: job, last: job, value: rounded(level), band: [rounded(band[0]), rounded(band[1])] });
  }
  const fullName = kind === 'kernel' && plainText(title) !== name ? name : undefined;
  return { title, fullName, unit: unitOf(quantity), better, values, outliers, levels };
}

export function packTrends({ repositoryUrl, commits, workloads, warnings }: Trends): TrendData {
  const headings = workloadTitles(workloads);
  const pack = ({ jobs, head, quantities }: WorkloadTrend, place: number): PageWorkload => {
    const title = headings[place] ?? [];
    const titles = quantityTitles(quantities);
    return {
      id: shortDigest(plainText(title)),
      title,
      commits: jobs.map(({ commit }) => commit),
      head,
      rocm: changesOf(jobs, 'rocm'),
      cards: changesOf(jobs, 'card'),
      accepted: jobs.flatMap(({ accepted }, place) => (accepted ? place : [])),
      charts: quantities.map((quantity, place) => chartOf(quantity, titles[place] ?? [], jobs.length)),
    };
  };
  return {
    repositoryUrl,
    commits: commits.map(({ id, time, subject }) => ({
      id: id.slice(0, ID_LENGTH),
      time,
      subject: subject && oneLine(clip(subject, 100)),
    })),
    workloads: workloads.map(pack),
    warnings: warnings.map((warning) => clip(warning, 1000)),
  };
}
