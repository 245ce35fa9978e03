import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Git,
  GitFailed
} from "./chunk-4GP5PQRM.js";

// src/baselines/checkout.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
async function findCheckout(folder, trusted) {
  const safe = trusted ? [trusted, resolve(folder)].map((path) => ["safe.directory", path]) : [];
  const config = [...safe, ["protocol.allow", "never"]];
  const start = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : ".";
  const found = await new Git(start, config).text(["rev-parse", "--show-toplevel", "HEAD"]).catch((error) => {
    if (error instanceof GitFailed && !error.message.includes("safe.directory")) return void 0;
    throw error;
  });
  const [root, head] = found?.split("\n") ?? [];
  return root && head ? { git: new Git(root, config), head } : void 0;
}
function realPath(path) {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), relative(dirname(path), path));
}
function pathInRepository(checkout, path) {
  const inside = relative(checkout?.git.folder ?? ".", realPath(resolve(path)));
  return inside === ".." || inside.startsWith("../") ? void 0 : inside;
}
async function changedFiles({ git }) {
  const status = await git.text(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=no"]);
  return status.split("\0").flatMap((entry) => entry ? [entry.slice(3)] : []);
}

export {
  findCheckout,
  pathInRepository,
  changedFiles
};
