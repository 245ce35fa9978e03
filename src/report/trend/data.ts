// What the trend page is drawn from: columns of numbers, since a page may hold a million points.
import type { Unit } from '../../metrics/catalog.ts';
import type { Phrase } from '../phrase.ts';
import type { Commit, Quantity } from './trends.ts';

export interface Level {
  /** The places of its first and last job. */
  first: number;
  last: number;
  value: number;
  band: [number, number];
}

export interface Chart extends Pick<Quantity, 'better'> {
  title: Phrase;
  /** A kernel's, where the title shortens it. */
  fullName?: string;
  unit: Unit;
  /** One for each job; null where the job lacks the quantity. */
  values: (number | null)[];
  outliers: number[];
  /** Each after the first starts with a step. */
  levels: Level[];
}

/** The jobs at which something takes a new value, and that value. */
export type Changes = [job: number, value: string][];

export interface PageWorkload {
  /** In the address. */
  id: string;
  title: Phrase;
  /** For each job, its place among the page's commits. */
  commits: number[];
  head: number;
  rocm: Changes;
  cards: Changes;
  accepted: number[];
  charts: Chart[];
}

export interface TrendData {
  repositoryUrl?: string;
  commits: Commit[];
  workloads: PageWorkload[];
  warnings: string[];
}

export const UNTIMED = 'The newest baseline has no times, as is the case for a build.';

export const valueAt = (changes: Changes, job: number) => changes.findLast(([from]) => from <= job)?.[1];

export const changeOf = (before: number, after: number) => (before ? (after - before) / Math.abs(before) : undefined);

export const directionOf = ({ better }: Chart, before: number, after: number) =>
  after > before === (better === 'lower') ? 'slower' : 'faster';

/** The link for the commits after one, up to and including another. */
export function rangeUrl({ repositoryUrl, commits }: TrendData, after: number, upTo: number): string | undefined {
  const path = upTo - after > 1 ? `compare/${commits[after]?.id}...` : 'commit/';
  return repositoryUrl && `${repositoryUrl}/${path}${commits[upTo]?.id}`;
}

export const dayOf = (commit?: Commit) => (commit?.time ? new Date(1000 * commit.time).toISOString().slice(0, 10) : '');
