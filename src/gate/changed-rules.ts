// A change that edits what it is judged by must not do so unseen.

import { CONFIG_FILES } from '../config/file.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { pathInRepository } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';

export async function changedRules(
  repository: Repository,
  { config, workingDirectory = '.', baselineDir }: Settings,
  commits: [base: string, head: string],
): Promise<string[]> {
  const differs = async (paths: string[]) => {
    const inside = paths.flatMap((path) => pathInRepository(repository.checkout, path) || []);
    if (inside.length === 0) return false;
    const listings: string[] = [];
    for (const commit of commits) {
      listings.push(JSON.stringify(await (await repository.holding(commit)).files(commit, inside)));
    }
    return listings[0] !== listings[1];
  };
  // The usual places count even if nothing is there, since the change may have deleted the file.
  const usual = CONFIG_FILES.flatMap((name) => [name, `${workingDirectory}/${name}`]);
  const warnings: string[] = [];
  try {
    if (await differs(config ? [config, ...usual] : usual)) {
      warnings.push(
        `This change edits ${config ?? usual[0]}: it changes its own rules, and was judged by the new ones.`,
      );
    }
    if (baselineDir !== undefined && (await differs([baselineDir]))) {
      warnings.push(
        `This change edits ${baselineDir}: it changes its own baseline. It was judged by the base's files.`,
      );
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warnings.push(`Whether this change edits its own rules is not known. ${error.message}`);
  }
  return warnings;
}
