import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Repository
} from "./chunk-MVCSDIV3.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/gate/local-repository.ts
function openLocalRepository({ workingDirectory = ".", githubToken }, { workDir }) {
  const server = process.env.GITHUB_SERVER_URL || "https://github.com";
  return Repository.open({ folder: workingDirectory, workDir, server, token: githubToken });
}
function requireCheckout({ checkout }) {
  if (checkout) return checkout;
  throw new UserError(
    'Baselines belong to commits, and this is not a git checkout with one. Run this in one, or use "measure" and "compare".'
  );
}

export {
  openLocalRepository,
  requireCheckout
};
