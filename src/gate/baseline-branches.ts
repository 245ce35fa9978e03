import type { Settings } from '../config/settings.ts';
import { matchesWhole } from '../profile/pattern.ts';

export function isBaselineBranch(branch: string | undefined, main: string | undefined, settings: Settings): boolean {
  if (branch === undefined) return false;
  return branch === main || settings.recordBranches.some((pattern) => matchesWhole(pattern, branch));
}
