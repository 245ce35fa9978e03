// Outside a workflow, git alone says which commit is judged and against which base.

import type { Settings } from '../../config/settings.ts';
import { UserError } from '../../errors.ts';
import { uncommittedFiles } from '../../git/checkout.ts';
import { requireCheckout } from '../../git/local-repository.ts';
import type { Repository } from '../../git/repository.ts';
import { isBaselineBranch } from '../baseline-branches.ts';
import type { Change } from '../check.ts';

export interface ChangeOptions {
  record?: boolean;
  /** The branch or commit that the change is meant for. */
  base?: string;
}

async function baseOf(repository: Repository, settings: Settings, named?: string): Promise<string | undefined> {
  const { git, head } = requireCheckout(repository);
  if (named !== undefined) {
    const base = await repository.mergeBase(head, named);
    if (base) return base;
    throw new UserError(
      `--base is "${named}", which is no branch or commit that shares history with HEAD. Correct it.`,
    );
  }
  const main = await repository.defaultBranch();
  const current = await git.ask(['symbolic-ref', '--quiet', '--short', 'HEAD']);
  const isRelease = current === undefined && (await git.ask(['tag', '--points-at', head]));
  return main === undefined || isRelease || isBaselineBranch(current, main, settings)
    ? head
    : repository.mergeBase(head, main);
}

export async function localChange(repository: Repository, settings: Settings, options: ChangeOptions): Promise<Change> {
  if (settings.baselineRun !== undefined) {
    if (options.record) throw new UserError('baseline-run uses no stored baselines. Remove it, or leave out --record.');
    return { commit: repository.checkout?.head, record: false };
  }
  if (options.record && settings.subset) {
    throw new UserError('A subset cannot be a baseline. Run every benchmark, or leave out --record.');
  }
  const checkout = requireCheckout(repository);
  const { head } = checkout;
  const edited = await uncommittedFiles(checkout, settings.baselineDir);
  if (options.record && edited.length > 0) {
    throw new UserError(
      `${edited[0]} has uncommitted changes, so this is not commit ${head.slice(0, 7)}. Commit or stash them to record.`,
    );
  }
  if (options.record && options.base === undefined) {
    return { commit: head, base: { commit: head, exclusive: true }, record: true };
  }
  const base = await baseOf(repository, settings, options.base);
  return {
    commit: edited.length > 0 ? undefined : head,
    base: base === undefined ? undefined : { commit: base },
    record: options.record ?? false,
  };
}
