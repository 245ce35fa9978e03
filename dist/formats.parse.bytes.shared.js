import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/parse/bytes.ts
var viewOf = ({ buffer, byteOffset, byteLength }) => new DataView(buffer, byteOffset, byteLength);
function equalBytes(a, atA, b, atB, length) {
  if (length < 8) {
    for (let at = 0; at < length; at++) if (a.getUint8(atA + at) !== b.getUint8(atB + at)) return false;
    return true;
  }
  const last = length - 8;
  for (let at = 0; at < last; at += 8) {
    if (a.getFloat64(atA + at, true) !== b.getFloat64(atB + at, true)) return false;
  }
  return a.getFloat64(atA + last, true) === b.getFloat64(atB + last, true);
}
var MOST_BYTES = 1 << 22;
var BYTES_PER_ENTRY = 256;
var FNV_PRIME = 16777619;
var Texts = class {
  constructor(decode) {
    this.decode = decode;
  }
  decode;
  byHash = /* @__PURE__ */ new Map();
  size = 0;
  latest = { bytes: viewOf(new Uint8Array()), length: 0, text: "", next: void 0 };
  /** Programs loop, so a text is mostly the one that followed the previous one before. */
  at(view, from, length) {
    let { next } = this.latest;
    if (next === void 0 || next.length !== length || !equalBytes(next.bytes, 0, view, from, length)) {
      next = this.find(view, from, length);
      this.latest.next = next;
    }
    this.latest = next;
    return next.text;
  }
  find(view, from, length) {
    const to = from + length;
    let hash = length;
    let at = from;
    for (; at + 4 <= to; at += 4) hash = Math.imul(hash ^ hash >>> 15 ^ view.getInt32(at, true), FNV_PRIME);
    for (; at < to; at++) hash = Math.imul(hash ^ view.getUint8(at), FNV_PRIME);
    const known = this.byHash.get(hash >> 1);
    if (known?.length === length && equalBytes(known.bytes, 0, view, from, length)) return known;
    this.size += BYTES_PER_ENTRY + length;
    if (this.size > MOST_BYTES) {
      this.byHash.clear();
      this.size = 0;
    }
    const bytes = Buffer.from(new Uint8Array(view.buffer, view.byteOffset + from, length));
    const created = { bytes: viewOf(bytes), length, text: this.decode(bytes), next: void 0 };
    this.byHash.set(hash >> 1, created);
    return created;
  }
};

export {
  viewOf,
  equalBytes,
  Texts
};
