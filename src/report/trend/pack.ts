// Turns trends into the data of the trend page.
import { entry } from '../../collections.ts';
import { clip, oneLine } from '../escape.ts';
import { shortNames } from '../names/distinct.ts';
import { idOf } from '../names/id.ts';
import { code, type Phrase, plainText } from '../phrase.ts';
import type { Changes, Chart, Level, PageWorkload, TrendData } from './data.ts';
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

function chartOf({ kind, name, better, points }: Quantity, title: Phrase, jobs: number): Chart {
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
  return { title, fullName, unit: kind === 'figure' ? 'ratio' : 'ns', better, values, outliers, levels };
}

/** "Time per lap", a kernel's short name or a figure's name, for each of these. */
export function quantityTitles(quantities: Quantity[]): Phrase[] {
  const names = shortNames(quantities.map(({ name }) => name));
  const loops = quantities.filter(({ kind }) => kind === 'lap').length;
  return quantities.map(({ kind, name }, place) => {
    const kernel = code(names[place] ?? name);
    if (kind === 'lap') return loops > 1 ? ['Time per lap of ', kernel] : ['Time per lap'];
    return kind === 'figure' ? ['Figure ', code(clip(name, 100))] : [kernel];
  });
}

export const workloadTitle = ({ workload, variant, gpu }: WorkloadTrend): Phrase => [
  code(clip(workload, 100)),
  ...(variant ? [' (', code(clip(variant, 100)), ')'] : []),
  ` on ${gpu}`,
];

export function packTrends({ repositoryUrl, commits, workloads, warnings }: Trends): TrendData {
  const taken = new Map<string, Phrase[]>();
  const pack = (trend: WorkloadTrend): PageWorkload => {
    const { jobs, head, quantities } = trend;
    const title = workloadTitle(trend);
    // Jobs of a matrix that nothing names are told apart by a number.
    const count = entry(taken, plainText(title), () => []).push(title);
    if (count > 1) title.push(` #${count}`);
    const titles = quantityTitles(quantities);
    return {
      id: idOf(plainText(title)),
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
