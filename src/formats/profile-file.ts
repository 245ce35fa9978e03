// Stored profiles on disk.
import { readFileSync } from 'node:fs';
import { parseProfile, serializeProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import { writeWhole } from '../system/files.ts';
import { statOf } from './discover/sources.ts';
import { checkLimit } from './limits.ts';
import { isGzipped } from './parse/file.ts';
import { wholeText } from './parse/text.ts';

export async function readProfileFile(path: string): Promise<Profile> {
  checkLimit('profileBytes', statOf(path).size, path);
  return parseProfile(isGzipped(path) ? await wholeText(path, 'profileBytes') : readFileSync(path, 'utf8'), path);
}

export function writeProfileFile(path: string, profile: Profile): void {
  writeWhole(path, serializeProfile(profile));
}
