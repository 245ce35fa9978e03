import type { Settings } from '../config/settings.ts';
import type { Repository } from '../git/repository.ts';
import { openBranchStore } from './branch-store.ts';
import { openDirectoryStore } from './directory-store.ts';
import type { Store } from './store.ts';

/** Throws if the store cannot be read. One that does not exist yet is empty. */
export async function openStore(
  repository: Repository,
  { baselineBranch, baselineRemote, baselineDir }: Settings,
  base?: string,
): Promise<Store> {
  if (baselineDir !== undefined) return openDirectoryStore(repository, baselineDir, base);
  return openBranchStore(await repository.newMirror(baselineRemote), baselineBranch, baselineRemote);
}
