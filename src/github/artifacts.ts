import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Artifact, FindOptions } from '@actions/artifact';

export type { Artifact };
/** Names another run than this one. */
export type OtherRun = FindOptions['findBy'];

/** It is most of the bundle, so it loads only when it is used. */
const client = async () => (await import('@actions/artifact')).default;

/** Each upload gives the artifact's id. */
export async function uploadZipped(name: string, files: string[], root: string): Promise<number | undefined> {
  return (await (await client()).uploadArtifact(name, files, root)).id;
}

/** Unzipped, so that a browser opens it. The file's name is the artifact's. */
export async function uploadFile(file: string): Promise<number | undefined> {
  return (await (await client()).uploadArtifact(basename(file), [file], dirname(file), { skipArchive: true })).id;
}

export async function listArtifacts(findBy: OtherRun): Promise<Artifact[]> {
  return (await (await client()).listArtifacts({ findBy })).artifacts;
}

/** Into an empty folder. Nothing is unpacked, since a fork may have made the archive. */
export async function downloadFile({ id }: Artifact, folder: string, findBy: OtherRun): Promise<string> {
  await (await client()).downloadArtifact(id, { path: folder, findBy, skipDecompress: true });
  return join(folder, readdirSync(folder)[0] ?? '');
}
