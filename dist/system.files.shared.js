import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/system/files.ts
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var LEAST_FREE_BYTES = 1 << 20;
var LEAST_FREE_FILES = 16;
function realPath(path) {
  const absolute = resolve(path);
  if (statSync(absolute, { throwIfNoEntry: false })) return realpathSync(absolute);
  const folder = realPath(dirname(absolute));
  const inFolder = join(folder, basename(absolute));
  const isLink = lstatSync(inFolder, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(folder, readlinkSync(inFolder))) : inFolder;
}
function makeFolder(path) {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
}
function isStream(path) {
  if (/^\/dev\/(stdout|stderr|fd\/\d+)$/.test(path)) return true;
  const stats = existsSync(path) ? statSync(path) : void 0;
  return stats !== void 0 && !stats.isFile() && !stats.isDirectory();
}
function writing(path, write) {
  try {
    write();
  } catch (error) {
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Name another file.`);
  }
}
function withDraft(path, content, use) {
  const target = realPath(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder");
  makeFolder(dirname(target));
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: existing?.mode });
    use(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
function writeWhole(path, content) {
  writing(path, () => isStream(path) ? writeFileSync(path, content) : withDraft(path, content, renameSync));
}
var firstMissing = (path) => existsSync(dirname(path)) ? path : firstMissing(dirname(path));
function checkWritable(path) {
  writing(
    path,
    () => isStream(path) ? accessSync(path, constants.W_OK) : withDraft(firstMissing(path), "", () => {
    })
  );
}
function checkRoom(folder, remedy) {
  const { bavail, bsize, blocks, ffree, files } = statfsSync(folder);
  const isFull = blocks > 0 && bavail * bsize < LEAST_FREE_BYTES || files > 0 && ffree < LEAST_FREE_FILES;
  if (isFull) throw new UserError(`The disk that holds ${folder} is full, or nearly so. ${remedy}`);
}

export {
  realPath,
  makeFolder,
  isStream,
  writeWhole,
  checkWritable,
  checkRoom
};
