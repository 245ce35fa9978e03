import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/system/top-folder.ts
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
function foldersToTop(folder) {
  const folders = [folder];
  for (let at = folder; !existsSync(join(at, ".git")); folders.push(at)) {
    if (resolve(at) === dirname(resolve(at))) return [folder];
    at = join(at, "..");
  }
  return folders;
}

export {
  foldersToTop
};
