// Where a record lies in a store. The path says all that is needed to choose one, so only the chosen are fetched.
import { createHash, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { TreeFile } from '../git/git.ts';

/** What tells apart the jobs of a matrix, which share a workload name. Each part is a digest. */
export interface Leg {
  /** Of the job's display name, where GitHub lets us read it. */
  job: string;
  /** Of the inputs that say what is run. */
  inputs: string;
}

export interface RecordKey {
  workload: string;
  environment: string;
  commit: string;
  leg: Leg;
  /** The workflow run that recorded it. */
  run: string;
  attempt: string;
}

/** `workload` is the name of the workload's folder. */
export interface StoredRecord extends RecordKey, TreeFile {
  /** When it was recorded, in a form that sorts. */
  time: string;
}

export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}

/** For a part of a path that is not known, as outside a workflow. */
export const UNKNOWN = '0';
export const NO_LEG: Leg = { job: UNKNOWN, inputs: UNKNOWN };

/** Safe in any path or artifact name, and different for different texts even where the file system ignores case. */
export function safeName(text: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,59}$/.test(text)) return text;
  const readable = text.replace(/[^A-Za-z0-9_]+/g, '-').replace(/^-|-$/g, '');
  return `${readable.slice(0, 60) || 'x'}.${digest(text)}`;
}

export function hasKey(record: StoredRecord, key: RecordKey): boolean {
  const stored = { ...key, workload: safeName(key.workload) };
  return isDeepStrictEqual(record, { ...record, ...stored });
}

/** Never the same twice, so that no record replaces another. */
export function newRecordPath({ workload, environment, commit, leg, run, attempt }: RecordKey): string {
  const time = new Date().toISOString().replace(/[-:.]/g, '');
  const name = [commit, time, leg.job, leg.inputs, run, attempt, randomBytes(4).toString('hex')].join('-');
  return `${safeName(workload)}/${environment}/${commit.slice(0, 2)}/${name}.json`;
}

const RECORD = /^([^/]+)\/([^/]+)\/\w\w\/([0-9a-f]{40,64})-(\w+)-(\w+)-(\w+)-(\w+)-(\w+)-\w+\.json$/;

/** The records among a store's files, which lie under `prefix`. */
export function recordsAmong(files: TreeFile[], prefix = ''): StoredRecord[] {
  return files.flatMap((file) => {
    const parts = RECORD.exec(file.path.slice(prefix.length));
    if (!parts) return [];
    const [, workload = '', environment = '', commit = '', time = '', job = '', inputs = '', run = '', attempt = ''] =
      parts;
    return [{ ...file, workload, environment, commit, time, leg: { job, inputs }, run, attempt }];
  });
}
