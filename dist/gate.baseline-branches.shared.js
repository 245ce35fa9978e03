import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  matchesWhole
} from "./profile.pattern.shared.js";

// src/gate/baseline-branches.ts
function isBaselineBranch(branch, main, settings) {
  if (branch === void 0) return false;
  return branch === main || settings.recordBranches.some((pattern) => matchesWhole(pattern, branch));
}

export {
  isBaselineBranch
};
