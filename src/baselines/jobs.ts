// Which of a workload's records are one job's. The jobs of a matrix share a name, and each must keep its baselines
// when its command or one of its values changes, yet never take another's.
import { groupBy, maxBy } from '../collections.ts';
import { DIGEST_LENGTH, digest, type JobKey, type StoredRecord, UNKNOWN } from './layout.ts';

/** Keeps a record's name within what a file system allows. */
const MOST_VALUES = 12;

export type Matrix = [path: string, value: string][];

/** As GitHub shows them after a job's name. */
export const matrixLabel = (matrix: Matrix) => matrix.map(([, value]) => value).join(', ') || undefined;

/** A digest of the name that GitHub gives the job, by which release 1.0 stored it, and then one of each value. */
export function matrixKey(jobId: string, matrix: Matrix): string {
  const values = matrix.map((entry) => digest(entry)).sort();
  const rest = values.splice(MOST_VALUES);
  const name = digest(matrix.length > 0 ? `${jobId} (${matrixLabel(matrix)})` : jobId);
  return matrix.length > 0 ? [name, ...values, ...(rest.length > 0 ? [digest(rest)] : [])].join('') : UNKNOWN;
}

const valuesOf = ({ matrix }: JobKey): string[] => matrix.slice(DIGEST_LENGTH).match(/.{8}/g) ?? [];

/** How many matrix values a record shares with the job: without limit if it has the job's very own. */
function closeness(job: JobKey, stored: JobKey): number {
  const [own, other] = [valuesOf(job), valuesOf(stored)];
  if (own.length === 0) return 0;
  if (job.matrix.startsWith(stored.matrix) && stored.matrix !== UNKNOWN) return Infinity;
  return own.join() === other.join() ? Infinity : own.filter((value) => other.includes(value)).length;
}

/** The groups that one attempt of one workflow run recorded. */
function sideBySide(records: StoredRecord[]): StoredRecord[][] {
  const fromWorkflows = records.filter(({ run }) => run !== UNKNOWN);
  const batches = groupBy(fromWorkflows, (each) => [each.run, each.attempt, each.commit, each.environment].join());
  return [...batches.values()].filter(({ length }) => length > 1);
}

export interface JobRecords {
  own: StoredRecord[];
  /** Some are this job's, but nothing tells which. */
  isUnclear: boolean;
}

/** `records` are of one workload on one GPU, nearest first. `jobs` is the size of the job's matrix. */
export function recordsOfJob(records: StoredRecord[], job: JobKey, jobs = 1): JobRecords {
  const closest = maxBy(records, (record) => closeness(job, record.job));
  const best = closest ? closeness(job, closest.job) : 0;
  const hasInputs = (record: StoredRecord) => record.job.inputs === job.inputs;
  // With nothing in common, a job that has joined a matrix is not the one that was there.
  const isStranger = (record: StoredRecord) => best === 0 && jobs > 1 && record.run !== UNKNOWN && !hasInputs(record);
  const close = records.filter((record) => closeness(job, record.job) === best && !isStranger(record));

  // The nearest commit alone would mislead while its other jobs are still running.
  const recent = [...new Set(close.map(({ commit }) => commit))].slice(0, 2);
  const isRecent = ({ commit }: StoredRecord) => recent.includes(commit);
  const inputsOfEach = sideBySide(close).map((group) => [...new Set(group.map((record) => record.job.inputs))]);
  const sharing = new Set(inputsOfEach.filter(({ length }) => length > 1).flat());
  const isShared = (record: StoredRecord) => sharing.has(record.job.inputs);
  const isOneOfSeveral = sharing.has(job.inputs) || close.filter(isRecent).some(isShared);
  const alike = close.filter(isOneOfSeveral ? hasInputs : (record) => !isShared(record));
  const doubtful = new Set(sideBySide(alike).flat());
  const end = alike.findIndex((record) => doubtful.has(record));
  const own = [...doubtful].some(isRecent) ? [] : alike.slice(0, end < 0 ? undefined : end);
  return { own, isUnclear: own.length === 0 && close.length > 0 && (best === Infinity || job.matrix === UNKNOWN) };
}
