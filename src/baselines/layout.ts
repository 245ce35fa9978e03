// Where a record lies in a store. The path says all that is needed to choose one, so only the chosen are fetched.
import { createHash, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { TreeFile } from '../git/git.ts';

/** What tells apart the jobs that share a workload name. Each part is made of digests. */
export interface JobKey {
  matrix: string;
  /** Of the inputs that say what is run. */
  inputs: string;
}

export interface RecordKey {
  workload: string;
  environment: string;
  commit: string;
  job: JobKey;
  /** The workflow run that recorded it. */
  run: string;
  attempt: string;
  /** A maintainer accepted the drift up to here, so later drift is counted from this record. */
  acceptsDrift?: boolean;
}

/** `workload` is the name of the workload's folder. */
export interface StoredRecord extends RecordKey, TreeFile {
  /** When it was recorded, in a form that sorts. */
  time: string;
}

export const DIGEST_LENGTH = 8;

export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, DIGEST_LENGTH);
}

/** For a part of a path that is not known, as outside a workflow. */
export const UNKNOWN = '0';
const ACCEPTS_DRIFT = '_drift';

/** An environment without its ROCm version and profiler. */
export const gpuOf = (environment: string) => environment.replace(/-roc(m\d|prof).*/, '');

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
export function newRecordPath(key: RecordKey): string {
  const { workload, environment, commit, job, run, attempt } = key;
  const time = new Date().toISOString().replace(/[-:.]/g, '');
  const name = [commit, time, job.matrix, job.inputs, run, attempt, randomBytes(4).toString('hex')].join('-');
  return `${safeName(workload)}/${environment}/${commit.slice(0, 2)}/${name}${key.acceptsDrift ? ACCEPTS_DRIFT : ''}.json`;
}

const RECORD = /^([^/]+)\/([^/]+)\/\w\w\/([0-9a-f]{40,64})-(\w+)-(\w+)-(\w+)-(\w+)-(\w+)-\w+\.json$/;

/** The records among a store's files, which lie under `prefix`. */
export function recordsAmong(files: TreeFile[], prefix = ''): StoredRecord[] {
  return files.flatMap((file) => {
    const parts = RECORD.exec(file.path.slice(prefix.length));
    if (!parts) return [];
    const [
      ,
      workload = '',
      environment = '',
      commit = '',
      time = '',
      matrix = '',
      inputs = '',
      run = '',
      attempt = '',
    ] = parts;
    const acceptsDrift = file.path.endsWith(`${ACCEPTS_DRIFT}.json`);
    return [{ ...file, workload, environment, commit, time, job: { matrix, inputs }, run, attempt, acceptsDrift }];
  });
}
