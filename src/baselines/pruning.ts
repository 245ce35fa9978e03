// Which records a store can do without.
import { compareText, groupBy } from '../collections.ts';
import { recordsOfJob } from './jobs.ts';
import { gpuOf, type StoredRecord } from './layout.ts';
import type { Lineage } from './lineage.ts';

const WEEK_MS = 7 * 24 * 3600 * 1000;

const weekOf = ({ time }: StoredRecord) =>
  Math.floor(Date.parse(time.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3')) / WEEK_MS);

const seriesOf = ({ workload, environment, job }: StoredRecord) => `${workload}/${gpuOf(environment)}/${job.matrix}`;

/** The first `count` of each job among records of one series, which are nearest first. */
function nearestOfEachJob(placed: StoredRecord[], count: number): StoredRecord[] {
  const jobs = placed.filter(({ commit }) => commit === placed[0]?.commit).map(({ job }) => job);
  return [...placed.slice(0, count), ...jobs.flatMap((job) => recordsOfJob(placed, job).own.slice(0, count))];
}

/**
 * Kept are the nearest `keep` of each job along each branch, the baseline of each tag, accepted drifts, and one a week
 * of the rest for the trend. A record on none of the branches may be another branch's or repository's, and stays too.
 */
export async function needlessRecords(
  records: StoredRecord[],
  branches: Lineage[],
  tags: Set<string>,
  keep: number,
): Promise<StoredRecord[]> {
  const kept = new Set(records.filter(({ commit, acceptsDrift }) => acceptsDrift || tags.has(commit)));
  const known = new Set<StoredRecord>();
  for (const series of groupBy(records, seriesOf).values()) {
    for (const lineage of branches) {
      const placed = await lineage.nearest(series, series.length);
      for (const record of placed) known.add(record);
      const distances = placed.map(({ commit }) => lineage.distanceOf(commit) ?? -1);
      const ofTags = [...tags].flatMap((tag) => {
        const distance = lineage.distanceOf(tag);
        const first = distance === undefined ? -1 : distances.findIndex((each) => each >= distance);
        return first < 0 ? [] : placed.slice(first).filter(({ commit }) => commit === placed[first]?.commit);
      });
      for (const record of [...nearestOfEachJob(placed, keep), ...ofTags]) kept.add(record);
    }
    const newestFirst = series.toSorted((a, b) => compareText(b.time, a.time));
    for (const week of groupBy(newestFirst, weekOf).values()) {
      for (const record of week) if (record.commit === week[0]?.commit) kept.add(record);
    }
  }
  return records.filter((record) => known.has(record) && !kept.has(record));
}
