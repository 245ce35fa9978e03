// Writing files so that nothing is lost.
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
  writeSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { cannotWrite, UserError } from '../errors.ts';

const LEAST_FREE_BYTES = 1 << 20;
const LEAST_FREE_FILES = 16;
const FULL_PIPE_MS = 1;

/** Where a path leads through every link, whether or not a file is there yet. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (statSync(absolute, { throwIfNoEntry: false })) return realpathSync(absolute);
  const folder = realPath(dirname(absolute));
  const inFolder = join(folder, basename(absolute));
  const isLink = lstatSync(inFolder, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(folder, readlinkSync(inFolder))) : inFolder;
}

/** One level at a time, since Node's recursive mkdir never returns under /proc. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
}

/** The open file of this process that a path such as /dev/stdout leads to. */
function descriptorOf(path: string): number | undefined {
  const number = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(resolve(path))?.[1];
  if (number) return Number(number);
  const isLink = existsSync(path) && lstatSync(path).isSymbolicLink();
  return isLink ? descriptorOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : undefined;
}

/** A device, a pipe or a file that the shell has opened is written in place. */
export function isStream(path: string): boolean {
  if (descriptorOf(path) !== undefined) return true;
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Opening a descriptor's file again would empty it, whatever the shell's >> asked for. */
function writeStream(path: string, content: string | Uint8Array): void {
  const descriptor = descriptorOf(path);
  if (descriptor === undefined) return void writeFileSync(path, content);
  for (let rest = Buffer.from(content); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_MS);
    }
  }
}

/** Hands `use` a file beside the one that the path leads to, and removes what is left of it. */
function withDraft(path: string, content: string | Uint8Array, use: (draft: string, target: string) => void): void {
  const target = realPath(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error('it is a folder');
  makeFolder(dirname(target));
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: existing?.mode });
    use(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Replaces the file in one step, so that a failure leaves the old one whole. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writing(path, () => (isStream(path) ? writeStream(path, content) : withDraft(path, content, renameSync)));
}

/** The first part of the path that is yet to be made, so that trying it makes no folder. */
const firstMissing = (path: string): string => (existsSync(dirname(path)) ? path : firstMissing(dirname(path)));

/** Found out after the runs, this would have wasted them. */
export function checkWritable(path: string): void {
  writing(path, () => {
    const descriptor = descriptorOf(path);
    if (descriptor !== undefined) writeSync(descriptor, '');
    else if (isStream(path)) accessSync(path, constants.W_OK);
    else withDraft(firstMissing(path), '', () => {});
  });
}

/** A full disk shows as empty or cut-off files, which would be blamed on whatever wrote them. */
export function checkRoom(folder: string, remedy: string): void {
  const { bavail, bsize, blocks, ffree, files } = statfsSync(folder);
  const isFull = (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) || (files > 0 && ffree < LEAST_FREE_FILES);
  if (isFull) throw new UserError(`The disk that holds ${folder} is full, or nearly so. ${remedy}`);
}
