import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.ts';
import { git } from './github/origin.ts';

/** Makes an empty folder a git repository of the working tree, with dist/ and without what has been installed. */
export function commitWorkingTree(folder: string): string {
  const listed = git(ROOT, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  const paths = listed.filter((path) => path && !path.startsWith('dist/') && existsSync(join(ROOT, path)));
  for (const path of [...paths, 'dist']) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  git(folder, ['init', '--quiet', '--template=']);
  git(folder, ['add', '--all']);
  git(folder, ['commit', '--quiet', '--message', 'Release']);
  return folder;
}
