// What clang's --offload-compress makes of a bundle.
import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { decompress } from 'fzstd';
import { MAGIC } from '../magic.ts';
import { Bytes, checkSize, Damaged, u64 } from './bytes.ts';

const HEADER_BYTES = [20, 24, 32];
const [ZLIB, ZSTD] = [0, 1];
const BUNDLE_ALIGNMENT = 4096;

/** Version 1 does not give its size, so it reaches to the next bundle. */
function distanceToNext(bytes: Bytes): number {
  let at = BUNDLE_ALIGNMENT;
  while (at < bytes.size && !bytes.has(MAGIC.compressedBundle, at) && !bytes.has(MAGIC.bundle, at)) {
    at += BUNDLE_ALIGNMENT;
  }
  return Math.min(at, bytes.size);
}

function unpack(method: number, packed: Buffer, size: number): Buffer {
  let plain = Buffer.alloc(size);
  try {
    if (method === ZLIB) plain = inflateSync(packed, { maxOutputLength: size });
    else decompress(packed, plain);
  } catch {
    // zstd also objects to the padding after version 1, so the checksum decides.
  }
  return plain;
}

/** The bundle at the start of these bytes, and how many of them it took. */
export function unpackBundle(bytes: Bytes): { plain: Bytes; size: number } {
  const what = 'a compressed bundle';
  const start = bytes.read(what, 0, 8);
  const [version, method] = [start.readUInt16LE(4), start.readUInt16LE(6)];
  const headerBytes = HEADER_BYTES[version - 1];
  if (headerBytes === undefined || (method !== ZLIB && method !== ZSTD)) {
    throw new Damaged(`${what} has version ${version} and method ${method}, which are unknown`);
  }
  const header = bytes.read(what, 0, headerBytes);
  const size = version === 1 ? distanceToNext(bytes) : version === 2 ? header.readUInt32LE(8) : u64(header, 8);
  const plainSize = version === 3 ? u64(header, 16) : header.readUInt32LE(headerBytes - 12);
  checkSize('partBytes', plainSize);

  const plain = unpack(method, bytes.read(what, headerBytes, size - headerBytes), plainSize);
  const checksum = createHash('md5').update(plain).digest().subarray(0, 8);
  if (!checksum.equals(header.subarray(-8))) throw new Damaged(`${what} does not match its checksum`);
  return { plain: Bytes.of(plain), size };
}
