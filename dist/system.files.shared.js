import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError,
  cannotWrite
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
  writeFileSync,
  writeSync
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var LEAST_FREE_BYTES = 1 << 20;
var LEAST_FREE_FILES = 16;
var FULL_PIPE_MS = 1;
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
function descriptorOf(path) {
  const number = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(resolve(path))?.[1];
  if (number) return Number(number);
  const isLink = existsSync(path) && lstatSync(path).isSymbolicLink();
  return isLink ? descriptorOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : void 0;
}
function isStream(path) {
  if (descriptorOf(path) !== void 0) return true;
  const stats = existsSync(path) ? statSync(path) : void 0;
  return stats !== void 0 && !stats.isFile() && !stats.isDirectory();
}
function writing(path, write) {
  try {
    write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
function writeStream(path, content) {
  const descriptor = descriptorOf(path);
  if (descriptor === void 0) return void writeFileSync(path, content);
  for (let rest = Buffer.from(content); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_MS);
    }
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
  writing(path, () => isStream(path) ? writeStream(path, content) : withDraft(path, content, renameSync));
}
var firstMissing = (path) => existsSync(dirname(path)) ? path : firstMissing(dirname(path));
function checkWritable(path) {
  writing(path, () => {
    const descriptor = descriptorOf(path);
    if (descriptor !== void 0) writeSync(descriptor, "");
    else if (isStream(path)) accessSync(path, constants.W_OK);
    else withDraft(firstMissing(path), "", () => {
    });
  });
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
