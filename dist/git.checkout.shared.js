import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Git,
  GitFailed
} from "./git.batch.shared.js";
import {
  foldersToTop
} from "./system.top-folder.shared.js";
import {
  realPath
} from "./system.files.shared.js";

// src/git/checkout.ts
import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
async function findCheckout(folder, trusted) {
  const start = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : ".";
  const top = resolve(foldersToTop(start).at(-1));
  const isTrusted = trusted !== void 0 && isWithin(relative(realPath(trusted), realPath(top)));
  const trust = isTrusted && existsSync(join(top, ".git")) ? [["safe.directory", top]] : [];
  const config = [...trust, ["protocol.allow", "never"]];
  const options = { isTop: trust.length > 0 };
  const question = new Git(top, config, options).text(["rev-parse", "--show-toplevel", "HEAD"]);
  const found = await question.catch((error) => {
    if (error instanceof GitFailed && !error.message.includes("safe.directory")) return void 0;
    throw error;
  });
  const [root, head] = found?.split("\n") ?? [];
  return root && head ? { git: new Git(root, config, options), head, trust } : void 0;
}
var isWithin = (relativePath) => relativePath !== ".." && !relativePath.startsWith("../");
function pathInRepository(checkout, path) {
  const inside = relative(checkout?.git.folder ?? ".", realPath(path));
  return isWithin(inside) ? inside : void 0;
}
async function changedFiles({ git }) {
  const status = await git.text(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=no"]);
  return status.split("\0").flatMap((entry) => entry ? [entry.slice(3)] : []);
}
async function uncommittedFiles(checkout, baselineDir) {
  const store = baselineDir && pathInRepository(checkout, baselineDir);
  return (await changedFiles(checkout)).filter((path) => !(store && path.startsWith(`${store}/`)));
}

export {
  findCheckout,
  pathInRepository,
  changedFiles,
  uncommittedFiles
};
