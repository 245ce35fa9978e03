import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Artifact, FindOptions } from '@actions/artifact';
import { retry } from '../system/retry.ts';

export type { Artifact };
/** Names a run to GitHub's REST API. Without it only this attempt of this run is sure to be seen. */
export type OtherRun = FindOptions['findBy'];

const RETRY_DELAYS_MS = [500, 2000];

/** It is most of the bundle, so it loads only when it is used. */
const client = async () => (await import('@actions/artifact')).default;

/** Each upload gives the artifact's id. */
export async function uploadZipped(name: string, files: string[], root: string, retentionDays?: number) {
  return (await (await client()).uploadArtifact(name, files, root, { retentionDays })).id;
}

/** Unzipped, so that a browser opens it. The file's name is the artifact's. */
export async function uploadFile(file: string, retentionDays?: number) {
  const options = { skipArchive: true, retentionDays };
  return (await (await client()).uploadArtifact(basename(file), [file], dirname(file), options)).id;
}

export async function listArtifacts(findBy: OtherRun): Promise<Artifact[]> {
  return (await (await client()).listArtifacts({ findBy })).artifacts;
}

/** Nothing is unpacked, since a fork may have made the archive. */
export function download({ id }: Artifact, parent: string, findBy: OtherRun): Promise<Buffer> {
  const fetchOnce = async () => {
    const folder = mkdtempSync(join(parent, 'artifact-'));
    await (await client()).downloadArtifact(id, { path: folder, findBy, skipDecompress: true });
    return readFileSync(join(folder, readdirSync(folder)[0] ?? ''));
  };
  return retry(fetchOnce, { delayAfter: (_, attempt) => RETRY_DELAYS_MS[attempt] });
}
