import { groupBy } from '../collections.ts';
import { recordsOfJob } from './jobs.ts';
import { gpuOf, type StoredRecord } from './layout.ts';
import type { Lineage } from './lineage.ts';

/** One list for each workload, GPU and job of a matrix, across ROCm versions: its `last` records, nearest first. */
export async function jobHistories(lineage: Lineage, records: StoredRecord[], last: number): Promise<StoredRecord[][]> {
  const histories: StoredRecord[][] = [];
  for (const stored of groupBy(records, (record) => `${record.workload}/${gpuOf(record.environment)}`).values()) {
    const placed = await lineage.nearest(stored, stored.length);
    // The nearest commit's other jobs may still be running.
    const recent = [...new Set(placed.map(({ commit }) => commit))].slice(0, 2);
    const listed = new Set<StoredRecord>();
    for (const record of placed.filter(({ commit }) => recent.includes(commit))) {
      const own = listed.has(record) ? [] : recordsOfJob(placed, record.job).own.filter((each) => !listed.has(each));
      for (const each of own) listed.add(each);
      if (own.length > 0) histories.push(own.slice(0, last));
    }
  }
  return histories;
}
