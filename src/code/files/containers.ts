// Finds the code objects in whatever holds them: bundles, programs, libraries and archives.

import { roundUp } from '../../collections.ts';
import { MAGIC } from '../magic.ts';
import { type Bytes, Damaged, u64 } from './bytes.ts';
import { unpackBundle } from './compressed-bundle.ts';
import { AMDGPU_MACHINE, Elf } from './elf.ts';
import { processorOf } from './processors.ts';

export interface Contained {
  bytes: Bytes;
  /** Where a bundle names it, so that other targets need not be read. */
  target?: string;
}

/** What OpenMP and clang's new driver wrap each image in. */
const OFFLOAD_BINARY = '\x10\xff\x10\xad';
const OFFLOAD_SECTIONS = ['.hip_fatbin', '.llvm.offloading'];
const ARCHIVE_HEADER_BYTES = 60;

/** Bundles also hold the host's empty entry, bitcode, and other makers' code. */
function isCodeObject(bytes: Bytes): boolean {
  return bytes.has(MAGIC.elf) && bytes.read('the ELF header', 18, 2).readUInt16LE() === AMDGPU_MACHINE;
}

/** Each of these yields what one container holds, and returns its size. */
type Unwrap = (bytes: Bytes) => Generator<Contained, number>;

const inBundle: Unwrap = function* (bundle) {
  let at = MAGIC.bundle.length + 8;
  let [end, taken] = [at, 0];
  for (let left = u64(bundle.read('a bundle', MAGIC.bundle.length, 8), 0); left > 0; left--) {
    const entry = bundle.read('a bundle', at, 24);
    const id = bundle.read('a bundle', at + 24, u64(entry, 16));
    const bytes = bundle.slice('a bundle', u64(entry, 0), u64(entry, 8));
    at += 24 + id.length;
    end = Math.max(end, at, u64(entry, 0) + bytes.size);
    taken += bytes.size;
    if (taken > end || id.length === 0) throw new Damaged("a bundle's entries overlap or have no names");
    if (isCodeObject(bytes)) yield { bytes, target: processorOf(id.toString('latin1')) };
  }
  return end;
};

const inCompressedBundle: Unwrap = function* (bytes) {
  const { plain, size } = unpackBundle(bytes);
  if (!plain.has(MAGIC.bundle)) throw new Damaged('a compressed bundle holds no bundle');
  yield* inBundle(plain);
  return size;
};

const inOffloadBinary: Unwrap = function* (bytes) {
  const what = 'an offload image';
  const header = bytes.read(what, 0, 32);
  const whole = bytes.slice(what, 0, u64(header, 8));
  const entry = whole.read(what, u64(header, 16), 40);
  const image = whole.slice(what, u64(entry, 24), u64(entry, 32));
  if (isCodeObject(image)) yield { bytes: image };
  return whole.size;
};

const WRAPPERS: [magic: string, Unwrap][] = [
  [MAGIC.bundle, inBundle],
  [MAGIC.compressedBundle, inCompressedBundle],
  [OFFLOAD_BINARY, inOffloadBinary],
];

/** The linker lays one bundle for each source file end to end, with zeros between. */
function* inBundles(bytes: Bytes): Generator<Contained> {
  for (let at = bytes.afterPadding(0); at < bytes.size; ) {
    const [, unwrap] = WRAPPERS.find(([magic]) => bytes.has(magic, at)) ?? [];
    if (!unwrap) throw new Damaged('there are other bytes where a bundle should start');
    at = bytes.afterPadding(at + (yield* unwrap(bytes.slice('a bundle', at))));
  }
}

function* inElf(bytes: Bytes): Generator<Contained> {
  if (isCodeObject(bytes)) return yield { bytes };
  const host = new Elf(bytes);
  for (const section of OFFLOAD_SECTIONS.flatMap((name) => host.named(name))) yield* inBundles(host.content(section));
}

function* inArchive(archive: Bytes): Generator<Contained> {
  for (let at = MAGIC.archive.length; at < archive.size; ) {
    const size = archive.read('an archive member', at, ARCHIVE_HEADER_BYTES).toString('latin1', 48, 58);
    const member = archive.slice('an archive member', at + ARCHIVE_HEADER_BYTES, Number.parseInt(size, 10));
    if (member.has(MAGIC.elf)) yield* inElf(member);
    at += ARCHIVE_HEADER_BYTES + roundUp(member.size, 2);
  }
}

export function codeObjectsIn(bytes: Bytes): Iterable<Contained> {
  if (bytes.has(MAGIC.archive)) return inArchive(bytes);
  return bytes.has(MAGIC.elf) ? inElf(bytes) : inBundles(bytes);
}
