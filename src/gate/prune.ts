import { Lineage } from '../baselines/lineage.ts';
import { openStore } from '../baselines/open.ts';
import { needlessRecords } from '../baselines/pruning.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { openLocalRepository, requireCheckout } from '../git/local-repository.ts';
import { plural } from '../report/numbers.ts';
import type { Job } from '../system/job.ts';
import { isBaselineBranch } from './baseline-branches.ts';

export interface PruneOptions {
  keep: number;
  dryRun?: boolean;
}

export async function prune(settings: Settings, job: Job, { keep, dryRun }: PruneOptions): Promise<string> {
  const repository = await openLocalRepository(settings, job);
  const store = await openStore(repository, settings, requireCheckout(repository).head);
  const main = await repository.defaultBranch();
  const refs = [...(await (await repository.mirror()).advertised('refs/heads/*', 'refs/tags/*'))];
  const tags = new Set(refs.flatMap(([ref, commit]) => (ref.startsWith('refs/tags/') ? commit : [])));
  const branches = refs
    .filter(([ref]) => isBaselineBranch(ref.match(/^refs\/heads\/(.+)/)?.[1], main, settings))
    .map(([, commit]) => new Lineage(repository, store, { commit }));
  if (branches.length === 0) {
    throw new UserError('The remote has no default branch, so what is still needed is not known. Set record-branches.');
  }

  const needless = await needlessRecords(store.records, branches, tags, keep);
  if (!dryRun && needless.length > 0) await store.remove(needless);
  const done = `${dryRun ? 'Would remove' : 'Removed'} ${needless.length} of ${plural(store.records.length, 'record')}`;
  return settings.baselineDir === undefined ? `${done} from ${store.place}.` : `${done}. Commit that to make it count.`;
}
