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
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../errors.ts';

const LEAST_FREE_BYTES = 1 << 20;
const LEAST_FREE_FILES = 16;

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

/** A device or pipe, such as /dev/stdout, is written in place. */
export function isStream(path: string): boolean {
  if (/^\/dev\/(stdout|stderr|fd\/\d+)$/.test(path)) return true;
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Name another file.`);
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
  writing(path, () => (isStream(path) ? writeFileSync(path, content) : withDraft(path, content, renameSync)));
}

/** The first part of the path that is yet to be made, so that trying it makes no folder. */
const firstMissing = (path: string): string => (existsSync(dirname(path)) ? path : firstMissing(dirname(path)));

/** Found out after the runs, this would have wasted them. */
export function checkWritable(path: string): void {
  writing(path, () =>
    isStream(path) ? accessSync(path, constants.W_OK) : withDraft(firstMissing(path), '', () => {}),
  );
}

/** A full disk shows as empty or cut-off files, which would be blamed on whatever wrote them. */
export function checkRoom(folder: string, remedy: string): void {
  const { bavail, bsize, blocks, ffree, files } = statfsSync(folder);
  const isFull = (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) || (files > 0 && ffree < LEAST_FREE_FILES);
  if (isFull) throw new UserError(`The disk that holds ${folder} is full, or nearly so. ${remedy}`);
}
