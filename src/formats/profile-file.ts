// Stored profiles on disk.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { parseProfile, serializeProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import { statOf } from './discover/sources.ts';
import { checkLimit } from './limits.ts';
import { isGzipped, textChunks } from './parse/text.ts';

export async function readProfileFile(path: string): Promise<Profile> {
  checkLimit('profileBytes', statOf(path).size, path);
  if (!isGzipped(path)) return parseProfile(readFileSync(path, 'utf8'), path);
  let text = '';
  for await (const chunk of textChunks(path)) {
    text += chunk;
    checkLimit('profileBytes', text.length, path);
  }
  return parseProfile(text, path);
}

/** Replaces the file in one step, so that a failure leaves the old one whole. */
export function writeWhole(path: string, content: string): void {
  // A device or pipe, such as /dev/stdout, cannot be replaced.
  const existing = statSync(path, { throwIfNoEntry: false });
  const draft = existing && !existing.isFile() ? path : `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content);
    if (draft !== path) renameSync(draft, path);
  } catch (error) {
    if (draft !== path) rmSync(draft, { force: true });
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Choose another path.`);
  }
}

export function writeProfileFile(path: string, profile: Profile): void {
  writeWhole(path, serializeProfile(profile));
}
