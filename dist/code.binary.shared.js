import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inTemporaryFolder
} from "./system.temporary.shared.js";
import {
  trustedResources
} from "./metrics.occupancy.shared.js";
import {
  addCounts,
  packListing
} from "./profile.listing.shared.js";
import {
  kernelName
} from "./profile.names.shared.js";
import {
  kernelsOf,
  sumAt
} from "./profile.kernels.shared.js";
import {
  AMDGPU_MACHINE,
  Bytes,
  Damaged,
  Elf,
  FLAG,
  METADATA_NOTE,
  PROCESSOR_FLAGS,
  SECTION,
  SYMBOL,
  TooLarge,
  checkSize,
  processorOf,
  require_dist,
  u64,
  writeElf
} from "./code.files.bytes.shared.js";
import {
  MAGIC
} from "./code.magic.shared.js";
import {
  compareText,
  entry,
  groupBy,
  maxBy,
  roundUp,
  sumBy
} from "./collections.shared.js";
import {
  array,
  minValue,
  number,
  object,
  optional,
  pipe,
  safeInteger,
  safeParse,
  string,
  tuple
} from "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/code/kernels/code-object.ts
import { createHash as createHash2 } from "node:crypto";

// src/code/kernels/call-graph.ts
import { createHash } from "node:crypto";

// src/code/kernels/addresses.ts
var GET_PC = /* @__PURE__ */ new Set([3196066816, 3196067584, 3196077824]);
var [ADD, ADD_WITH_CARRY] = [2147548928, 2181103360];
var MOST_BYTES_BETWEEN = 12;
function literalOf(code, from, addition, register) {
  const word = addition + register * 65537;
  for (let at = from; at <= from + MOST_BYTES_BETWEEN && at + 8 <= code.length; at += 4) {
    if (code.readUInt32LE(at) === word) return at + 4;
  }
  return void 0;
}
function referencesIn(code) {
  const references = [];
  for (let at = 0; at + 4 <= code.length; at += 4) {
    if (code[at + 3] !== 190) continue;
    const word = code.readUInt32LE(at);
    const register = word >>> 16 & 127;
    if (!GET_PC.has(word - register * 65536)) continue;
    const from = at + 4;
    const lowAt = literalOf(code, from, ADD, register);
    const highAt = lowAt && literalOf(code, lowAt + 4, ADD_WITH_CARRY, register + 1);
    if (!lowAt || !highAt) continue;
    references.push({ lowAt, highAt, from, to: from + code.readUInt32LE(lowAt) + 2 ** 32 * code.readInt32LE(highAt) });
  }
  return references;
}

// src/code/kernels/call-graph.ts
var PADDING = /* @__PURE__ */ new Set([3212836864, 3214868480, 0]);
var POINTER_BYTES = 8;
function countUpTo(sorted, address) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if ((sorted[middle]?.address ?? 0) <= address) low = middle + 1;
    else high = middle;
  }
  return low;
}
function holding(sorted, address) {
  const last = sorted[countUpTo(sorted, address) - 1];
  return last && address < last.address + last.size ? last : void 0;
}
function withoutOverlaps(extents) {
  const sorted = extents.toSorted((a, b) => a.address - b.address || a.size - b.size);
  return sorted.map(({ address, size, section }, at) => {
    const end = Math.min(sorted[at + 1]?.address ?? Infinity, section ? section.address + section.size : Infinity);
    return { address, section, size: Math.min(size || Infinity, end - address) };
  }).filter(({ size }) => size > 0);
}
function withoutPadding(code) {
  let end = code.length - code.length % 4;
  while (end > 0 && PADDING.has(code.readUInt32LE(end - 4))) end -= 4;
  return code.subarray(0, end);
}
var isCode = (section) => ((section?.flags ?? 0) & FLAG.executable) !== 0;
var CallGraph = class {
  /** `entries` are the kernels' symbols, which hand-written code may not mark as functions. */
  constructor(elf, entries) {
    this.elf = elf;
    const isExtent = ({ type, section, size }) => isCode(section) ? type === SYMBOL.function : type === SYMBOL.object && section !== void 0 && size > 0;
    const named = withoutOverlaps([...entries, ...elf.symbols().filter(isExtent)]);
    this.relocations = elf.relocations();
    this.extents = withoutOverlaps([...named, ...this.unnamedFunctions(named)]);
  }
  elf;
  extents;
  relocations;
  nodes = /* @__PURE__ */ new Map();
  /** Stripping removes the symbols of callees, which then start wherever something points. */
  unnamedFunctions(named) {
    const text = this.elf.sections.filter(isCode).sort((a, b) => a.address - b.address);
    const called = text.flatMap(
      (section) => referencesIn(this.elf.content(section).whole()).map(({ to }) => section.address + to)
    );
    const targets = this.elf.isLinked ? [...called, ...this.relocations.flatMap(({ target }) => target ?? [])] : [];
    return targets.flatMap((address) => {
      const section = holding(text, address);
      return section && !holding(named, address) ? { address, size: 0, section } : [];
    });
  }
  nodeAt(address) {
    return entry(this.nodes, address, () => {
      const extent = holding(this.extents, address) ?? { address, size: POINTER_BYTES };
      return isCode(extent.section) ? this.functionNode(extent, extent.section) : this.variableNode(extent);
    });
  }
  linkTo(address) {
    if (address === void 0) return { offset: 0 };
    const start = holding(this.extents, address)?.address ?? address;
    return { start, offset: address - start };
  }
  relocationsIn(address, size) {
    const { relocations } = this;
    return relocations.slice(countUpTo(relocations, address - 1), countUpTo(relocations, address + size - 1));
  }
  variableNode({ address, size }) {
    const links = this.relocationsIn(address, size).map(({ target }) => this.linkTo(target));
    return { code: Buffer.alloc(0), digest: "variable", links };
  }
  functionNode({ address, size }, section) {
    const stored = this.elf.content(section).read("a function", address - section.address, size);
    const code = Buffer.from(withoutPadding(stored));
    const links = referencesIn(code).flatMap(({ lowAt, highAt, from, to }) => {
      const [pending] = this.relocationsIn(address + lowAt, 1);
      if (!pending && to >= 0 && to < code.length) return [];
      code.writeUInt32LE(0, lowAt);
      code.writeUInt32LE(0, highAt);
      return this.linkTo(pending ? pending.target && pending.target - (lowAt - from) : address + to);
    });
    return { code, digest: createHash("sha256").update(code).digest("base64"), links };
  }
};

// src/code/kernels/metadata.ts
var import_msgpack = __toESM(require_dist(), 1);
var DEFAULT_MOST_WORK_ITEMS = 1024;
var USUAL_WORKGROUP = 256;
var count = pipe(number(), safeInteger(), minValue(0));
var kernelSchema = object({
  ".symbol": string(),
  ".vgpr_count": count,
  ".sgpr_count": count,
  ".agpr_count": optional(count, 0),
  ".vgpr_spill_count": optional(count, 0),
  ".sgpr_spill_count": optional(count, 0),
  ".group_segment_fixed_size": count,
  ".private_segment_fixed_size": count,
  ".max_flat_workgroup_size": optional(count, DEFAULT_MOST_WORK_ITEMS),
  ".reqd_workgroup_size": optional(tuple([count, count, count]), [0, 0, 0])
});
var noteSchema = object({
  "amdhsa.target": optional(string(), ""),
  "amdhsa.kernels": optional(array(kernelSchema), [])
});
function declared(kernel) {
  const [x, y, z] = kernel[".reqd_workgroup_size"];
  const bound = kernel[".max_flat_workgroup_size"];
  return {
    symbol: kernel[".symbol"].replace(/\.kd$/, ""),
    vgprs: kernel[".vgpr_count"],
    agprs: kernel[".agpr_count"],
    sgprs: kernel[".sgpr_count"],
    ldsBytes: kernel[".group_segment_fixed_size"],
    scratchBytes: kernel[".private_segment_fixed_size"],
    spills: kernel[".vgpr_spill_count"] + kernel[".sgpr_spill_count"],
    // The default bound says nothing of how the kernel is launched.
    workgroup: x * y * z || (bound < DEFAULT_MOST_WORK_ITEMS ? bound : USUAL_WORKGROUP)
  };
}
function decodeWithin(note) {
  const decoder = new import_msgpack.Decoder();
  const openList = Reflect.get(decoder, "pushArrayState").bind(decoder);
  let items = 0;
  Reflect.set(decoder, "pushArrayState", (length) => {
    items += length;
    if (items > note.length) throw new RangeError("more items than bytes");
    openList(length);
  });
  return decoder.decode(note);
}
function parseNote(note) {
  let decoded;
  try {
    decoded = decodeWithin(note);
  } catch {
    throw new Damaged("its kernel metadata is not MessagePack");
  }
  const parsed = safeParse(noteSchema, decoded, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Damaged(`its kernel metadata has no valid ${parsed.issues[0].path?.at(-1)?.key ?? "map"}`);
}
function readMetadata(elf) {
  const notes = elf.notes(METADATA_NOTE.owner, METADATA_NOTE.type).map(parseNote);
  const flagged = [...PROCESSOR_FLAGS].find(([, flag]) => flag === (elf.flags & 255))?.[0];
  return {
    target: flagged ?? processorOf(notes[0]?.["amdhsa.target"] ?? "") ?? "unknown",
    kernels: notes.flatMap((note) => note["amdhsa.kernels"].map(declared))
  };
}

// src/code/kernels/code-object.ts
var FLOAT_MODE = { at: 48, mask: 1044480 };
var digestOf = (text) => createHash2("sha256").update(text).digest("hex").slice(0, 16);
function reachedFrom(graph, start) {
  const numbers = /* @__PURE__ */ new Map([[start, 0]]);
  const nodes = [];
  let outline = "";
  for (const address of numbers.keys()) {
    const node = graph.nodeAt(address);
    nodes.push(node);
    outline += `
${node.digest}`;
    for (const { start: target, offset } of node.links) {
      outline += ` ${target === void 0 ? "" : entry(numbers, target, () => numbers.size)}+${offset}`;
    }
  }
  return { nodes, outline };
}
var CodeObject = class {
  target;
  declared;
  elf;
  constructor(bytes) {
    this.elf = new Elf(Bytes.of(bytes.whole()));
    ({ target: this.target, kernels: this.declared } = readMetadata(this.elf));
  }
  floatMode(descriptor) {
    if (!descriptor?.section) return 0;
    const at = descriptor.address - descriptor.section.address + FLOAT_MODE.at;
    return this.elf.content(descriptor.section).read("a kernel's descriptor", at, 4).readUInt32LE() & FLOAT_MODE.mask;
  }
  kernels(wanted = this.declared) {
    if (wanted.length === 0) return [];
    const needed = new Set(this.declared.flatMap(({ symbol }) => [symbol, `${symbol}.kd`]));
    const symbols = /* @__PURE__ */ new Map();
    for (const symbol of this.elf.symbols()) {
      const name = symbol.section ? symbol.name() : "";
      if (needed.has(name)) symbols.set(name, symbol);
    }
    const entryOf = ({ symbol }) => {
      const found = symbols.get(symbol);
      if (found && isCode(found.section)) return found;
      throw new Damaged(`the kernel ${symbol.slice(0, 200)} has no code`);
    };
    const graph = new CallGraph(this.elf, this.declared.map(entryOf));
    let calls = 0;
    return wanted.map((kernel) => {
      const { nodes, outline } = reachedFrom(graph, entryOf(kernel).address);
      for (const { links } of nodes) calls += links.length;
      checkSize("calls", calls);
      const mode = this.floatMode(symbols.get(`${kernel.symbol}.kd`));
      return {
        ...kernel,
        fingerprint: digestOf(`${kernel.ldsBytes} ${mode}${outline}`),
        functions: nodes.filter(({ code }) => code.length > 0),
        elfFlags: this.elf.flags
      };
    });
  }
};

// src/code/binary.ts
import { closeSync, fstatSync, openSync } from "node:fs";

// src/code/files/compressed-bundle.ts
import { createHash as createHash3 } from "node:crypto";
import { inflateSync } from "node:zlib";

// node_modules/fzstd/esm/index.mjs
var ab = ArrayBuffer;
var u8 = Uint8Array;
var u16 = Uint16Array;
var i16 = Int16Array;
var i32 = Int32Array;
var slc = function(v, s, e) {
  if (u8.prototype.slice)
    return u8.prototype.slice.call(v, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  var n = new u8(e - s);
  n.set(v.subarray(s, e));
  return n;
};
var fill = function(v, n, s, e) {
  if (u8.prototype.fill)
    return u8.prototype.fill.call(v, n, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  for (; s < e; ++s)
    v[s] = n;
  return v;
};
var cpw = function(v, t, s, e) {
  if (u8.prototype.copyWithin)
    return u8.prototype.copyWithin.call(v, t, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  while (s < e) {
    v[t++] = v[s++];
  }
};
var ec = [
  "invalid zstd data",
  "window size too large (>2046MB)",
  "invalid block type",
  "FSE accuracy too high",
  "match distance too far back",
  "unexpected EOF"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var rb = function(d, b, n) {
  var i = 0, o = 0;
  for (; i < n; ++i)
    o |= d[b++] << (i << 3);
  return o;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var rzfh = function(dat, w) {
  var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
  if (n3 == 3126568 && dat[3] == 253) {
    var flg = dat[4];
    var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
    if (flg & 8)
      err(0);
    var bt = 6 - ss;
    var db = df == 3 ? 4 : df;
    var di = rb(dat, bt, db);
    bt += db;
    var fsb = fcf ? 1 << fcf : ss;
    var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
    var ws = fss;
    if (!ss) {
      var wb = 1 << 10 + (dat[5] >> 3);
      ws = wb + (wb >> 3) * (dat[5] & 7);
    }
    if (ws > 2145386496)
      err(1);
    var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
    buf[0] = 1, buf[4] = 4, buf[8] = 8;
    return {
      b: bt + fsb,
      y: 0,
      l: 0,
      d: di,
      w: w && w != 1 ? w : buf.subarray(12),
      e: ws,
      o: new i32(buf.buffer, 0, 3),
      u: fss,
      c: cc,
      m: Math.min(131072, ws)
    };
  } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
    return b4(dat, 4) + 8;
  }
  err(0);
};
var msb = function(val) {
  var bits = 0;
  for (; 1 << bits <= val; ++bits)
    ;
  return bits - 1;
};
var rfse = function(dat, bt, mal) {
  var tpos = (bt << 3) + 4;
  var al = (dat[bt] & 15) + 5;
  if (al > mal)
    err(3);
  var sz = 1 << al;
  var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
  var buf = new ab(512 + (sz << 2));
  var freq = new i16(buf, 0, 256);
  var dstate = new u16(buf, 0, 256);
  var nstate = new u16(buf, 512, sz);
  var bb1 = 512 + (sz << 1);
  var syms = new u8(buf, bb1, sz);
  var nbits = new u8(buf, bb1 + sz);
  while (sym < 255 && probs > 0) {
    var bits = msb(probs + 1);
    var cbt = tpos >> 3;
    var msk = (1 << bits + 1) - 1;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
    var msk1fb = (1 << bits) - 1;
    var msv = msk - probs - 1;
    var sval = val & msk1fb;
    if (sval < msv)
      tpos += bits, val = sval;
    else {
      tpos += bits + 1;
      if (val > msk1fb)
        val -= msv;
    }
    freq[++sym] = --val;
    if (val == -1) {
      probs += val;
      syms[--ht] = sym;
    } else
      probs -= val;
    if (!val) {
      do {
        var rbt = tpos >> 3;
        re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
        tpos += 2;
        sym += re;
      } while (re == 3);
    }
  }
  if (sym > 255 || probs)
    err(0);
  var sympos = 0;
  var sstep = (sz >> 1) + (sz >> 3) + 3;
  var smask = sz - 1;
  for (var s = 0; s <= sym; ++s) {
    var sf = freq[s];
    if (sf < 1) {
      dstate[s] = -sf;
      continue;
    }
    for (i = 0; i < sf; ++i) {
      syms[sympos] = s;
      do {
        sympos = sympos + sstep & smask;
      } while (sympos >= ht);
    }
  }
  if (sympos)
    err(0);
  for (i = 0; i < sz; ++i) {
    var ns = dstate[syms[i]]++;
    var nb = nbits[i] = al - msb(ns);
    nstate[i] = (ns << nb) - sz;
  }
  return [tpos + 7 >> 3, {
    b: al,
    s: syms,
    n: nbits,
    t: nstate
  }];
};
var rhu = function(dat, bt) {
  var i = 0, wc = -1;
  var buf = new u8(292), hb = dat[bt];
  var hw = buf.subarray(0, 256);
  var rc = buf.subarray(256, 268);
  var ri = new u16(buf.buffer, 268);
  if (hb < 128) {
    var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
    bt += hb;
    var epos = ebt << 3;
    var lb = dat[bt];
    if (!lb)
      err(0);
    var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
    var fpos = (++bt << 3) - 8 + msb(lb);
    for (; ; ) {
      fpos -= btr1;
      if (fpos < epos)
        break;
      var cbt = fpos >> 3;
      st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
      hw[++wc] = fdt.s[st1];
      fpos -= btr2;
      if (fpos < epos)
        break;
      cbt = fpos >> 3;
      st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
      hw[++wc] = fdt.s[st2];
      btr1 = fdt.n[st1];
      st1 = fdt.t[st1];
      btr2 = fdt.n[st2];
      st2 = fdt.t[st2];
    }
    if (++wc > 255)
      err(0);
  } else {
    wc = hb - 127;
    for (; i < wc; i += 2) {
      var byte = dat[++bt];
      hw[i] = byte >> 4;
      hw[i + 1] = byte & 15;
    }
    ++bt;
  }
  var wes = 0;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    if (wt > 11)
      err(0);
    wes += wt && 1 << wt - 1;
  }
  var mb = msb(wes) + 1;
  var ts = 1 << mb;
  var rem = ts - wes;
  if (rem & rem - 1)
    err(0);
  hw[wc++] = msb(rem) + 1;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    ++rc[hw[i] = wt && mb + 1 - wt];
  }
  var hbuf = new u8(ts << 1);
  var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
  ri[mb] = 0;
  for (i = mb; i > 0; --i) {
    var pv = ri[i];
    fill(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
  }
  if (ri[0] != ts)
    err(0);
  for (i = 0; i < wc; ++i) {
    var bits = hw[i];
    if (bits) {
      var code = ri[bits];
      fill(syms, i, code, ri[bits] = code + (1 << mb - bits));
    }
  }
  return [bt, {
    n: nb,
    b: mb,
    s: syms
  }];
};
var dllt = rfse(/* @__PURE__ */ new u8([
  81,
  16,
  99,
  140,
  49,
  198,
  24,
  99,
  12,
  33,
  196,
  24,
  99,
  102,
  102,
  134,
  70,
  146,
  4
]), 0, 6)[1];
var dmlt = rfse(/* @__PURE__ */ new u8([
  33,
  20,
  196,
  24,
  99,
  140,
  33,
  132,
  16,
  66,
  8,
  33,
  132,
  16,
  66,
  8,
  33,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  36,
  9
]), 0, 6)[1];
var doct = rfse(/* @__PURE__ */ new u8([
  32,
  132,
  16,
  66,
  102,
  70,
  68,
  68,
  68,
  68,
  36,
  73,
  2
]), 0, 5)[1];
var b2bl = function(b, s) {
  var len = b.length, bl = new i32(len);
  for (var i = 0; i < len; ++i) {
    bl[i] = s;
    s += 1 << b[i];
  }
  return bl;
};
var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  134678020,
  202050057,
  269422093
])).buffer, 0, 36);
var llbl = /* @__PURE__ */ b2bl(llb, 0);
var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  117769220,
  185207048,
  252579084,
  16
])).buffer, 0, 53);
var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
var dhu = function(dat, out, hu) {
  var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
  if (!lb)
    err(0);
  var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
  for (; pos > eb && i < ss; ) {
    var cbt = pos >> 3;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
    st = (st << btr | val) & msk;
    out[++i] = hu.s[st];
    pos -= btr = hu.n[st];
  }
  if (pos != eb || i + 1 != ss)
    err(0);
};
var dhu4 = function(dat, out, hu) {
  var bt = 6;
  var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
  dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
  dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
  dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
  dhu(dat.subarray(bt), out.subarray(sz3), hu);
};
var rzb = function(dat, st, out) {
  var _a;
  var bt = st.b;
  var b0 = dat[bt], btype = b0 >> 1 & 3;
  st.l = b0 & 1;
  var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
  var ebt = (bt += 3) + sz;
  if (btype == 1) {
    if (bt >= dat.length)
      return;
    st.b = bt + 1;
    if (out) {
      fill(out, dat[bt], st.y, st.y += sz);
      return out;
    }
    return fill(new u8(sz), dat[bt]);
  }
  if (ebt > dat.length)
    return;
  if (btype == 0) {
    st.b = ebt;
    if (out) {
      out.set(dat.subarray(bt, ebt), st.y);
      st.y += sz;
      return out;
    }
    return slc(dat, bt, ebt);
  }
  if (btype == 2) {
    var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
    var lss = b3 >> 4, lcs = 0, s4 = 0;
    if (lbt < 2) {
      if (sf & 1)
        lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
      else
        lss = b3 >> 3;
    } else {
      s4 = sf;
      if (sf < 2)
        lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
      else if (sf == 2)
        lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
      else
        lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
    }
    ++bt;
    var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
    var spl = buf.length - lss;
    if (lbt == 0)
      buf.set(dat.subarray(bt, bt += lss), spl);
    else if (lbt == 1)
      fill(buf, dat[bt++], spl);
    else {
      var hu = st.h;
      if (lbt == 2) {
        var hud = rhu(dat, bt);
        lcs += bt - (bt = hud[0]);
        st.h = hu = hud[1];
      } else if (!hu)
        err(0);
      (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
    }
    var ns = dat[bt++];
    if (ns) {
      if (ns == 255)
        ns = (dat[bt++] | dat[bt++] << 8) + 32512;
      else if (ns > 127)
        ns = ns - 128 << 8 | dat[bt++];
      var scm = dat[bt++];
      if (scm & 3)
        err(0);
      var dts = [dmlt, doct, dllt];
      for (var i = 2; i > -1; --i) {
        var md = scm >> (i << 1) + 2 & 3;
        if (md == 1) {
          var rbuf = new u8([0, 0, dat[bt++]]);
          dts[i] = {
            s: rbuf.subarray(2, 3),
            n: rbuf.subarray(0, 1),
            t: new u16(rbuf.buffer, 0, 1),
            b: 0
          };
        } else if (md == 2) {
          _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
        } else if (md == 3) {
          if (!st.t)
            err(0);
          dts[i] = st.t[i];
        }
      }
      var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
      var lb = dat[ebt - 1];
      if (!lb)
        err(0);
      var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
      var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
      cbt = (spos -= oct.b) >> 3;
      var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
      cbt = (spos -= mlt.b) >> 3;
      var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
      for (++ns; --ns; ) {
        var llc = llt.s[lst];
        var lbtr = llt.n[lst];
        var mlc = mlt.s[mst];
        var mbtr = mlt.n[mst];
        var ofc = oct.s[ost];
        var obtr = oct.n[ost];
        cbt = (spos -= ofc) >> 3;
        var ofp = 1 << ofc;
        var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
        cbt = (spos -= mlb[mlc]) >> 3;
        var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
        cbt = (spos -= llb[llc]) >> 3;
        var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
        cbt = (spos -= lbtr) >> 3;
        lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
        cbt = (spos -= mbtr) >> 3;
        mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
        cbt = (spos -= obtr) >> 3;
        ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
        if (off > 3) {
          st.o[2] = st.o[1];
          st.o[1] = st.o[0];
          st.o[0] = off -= 3;
        } else {
          var idx = off - (ll != 0);
          if (idx) {
            off = idx == 3 ? st.o[0] - 1 : st.o[idx];
            if (idx > 1)
              st.o[2] = st.o[1];
            st.o[1] = st.o[0];
            st.o[0] = off;
          } else
            off = st.o[0];
        }
        for (var i = 0; i < ll; ++i) {
          buf[oubt + i] = buf[spl + i];
        }
        oubt += ll, spl += ll;
        var stin = oubt - off;
        if (stin < 0) {
          var len = -stin;
          var bs = st.e + stin;
          if (len > ml)
            len = ml;
          for (var i = 0; i < len; ++i) {
            buf[oubt + i] = st.w[bs + i];
          }
          oubt += len, ml -= len, stin = 0;
        }
        for (var i = 0; i < ml; ++i) {
          buf[oubt + i] = buf[stin + i];
        }
        oubt += ml;
      }
      if (oubt != spl) {
        while (spl < buf.length) {
          buf[oubt++] = buf[spl++];
        }
      } else
        oubt = buf.length;
      if (out)
        st.y += oubt;
      else
        buf = slc(buf, 0, oubt);
    } else if (out) {
      st.y += lss;
      if (spl) {
        for (var i = 0; i < lss; ++i) {
          buf[i] = buf[spl + i];
        }
      }
    } else if (spl)
      buf = slc(buf, spl);
    st.b = ebt;
    return buf;
  }
  err(2);
};
var cct = function(bufs, ol) {
  if (bufs.length == 1)
    return bufs[0];
  var buf = new u8(ol);
  for (var i = 0, b = 0; i < bufs.length; ++i) {
    var chk = bufs[i];
    buf.set(chk, b);
    b += chk.length;
  }
  return buf;
};
function decompress(dat, buf) {
  var bufs = [], nb = +!buf;
  var bt = 0, ol = 0;
  for (; dat.length; ) {
    var st = rzfh(dat, nb || buf);
    if (typeof st == "object") {
      if (nb) {
        buf = null;
        if (st.w.length == st.u) {
          bufs.push(buf = st.w);
          ol += st.u;
        }
      } else {
        bufs.push(buf);
        st.e = 0;
      }
      for (; !st.l; ) {
        var blk = rzb(dat, st, buf);
        if (!blk)
          err(5);
        if (buf)
          st.e = st.y;
        else {
          bufs.push(blk);
          ol += blk.length;
          cpw(st.w, 0, blk.length);
          st.w.set(blk, st.w.length - blk.length);
        }
      }
      bt = st.b + st.c * 4;
    } else
      bt = st;
    dat = dat.subarray(bt);
  }
  return cct(bufs, ol);
}

// src/code/files/compressed-bundle.ts
var HEADER_BYTES = [20, 24, 32];
var [ZLIB, ZSTD] = [0, 1];
var BUNDLE_ALIGNMENT = 4096;
function distanceToNext(bytes) {
  let at = BUNDLE_ALIGNMENT;
  while (at < bytes.size && !bytes.has(MAGIC.compressedBundle, at) && !bytes.has(MAGIC.bundle, at)) {
    at += BUNDLE_ALIGNMENT;
  }
  return Math.min(at, bytes.size);
}
function unpack(method, packed, size) {
  let plain = Buffer.alloc(size);
  try {
    if (method === ZLIB) plain = inflateSync(packed, { maxOutputLength: size });
    else decompress(packed, plain);
  } catch {
  }
  return plain;
}
function unpackBundle(bytes) {
  const what = "a compressed bundle";
  const start = bytes.read(what, 0, 8);
  const [version, method] = [start.readUInt16LE(4), start.readUInt16LE(6)];
  const headerBytes = HEADER_BYTES[version - 1];
  if (headerBytes === void 0 || method !== ZLIB && method !== ZSTD) {
    throw new Damaged(`${what} has version ${version} and method ${method}, which are unknown`);
  }
  const header = bytes.read(what, 0, headerBytes);
  const size = version === 1 ? distanceToNext(bytes) : version === 2 ? header.readUInt32LE(8) : u64(header, 8);
  const plainSize = version === 3 ? u64(header, 16) : header.readUInt32LE(headerBytes - 12);
  checkSize("partBytes", plainSize);
  const plain = unpack(method, bytes.read(what, headerBytes, size - headerBytes), plainSize);
  const checksum = createHash3("md5").update(plain).digest().subarray(0, 8);
  if (!checksum.equals(header.subarray(-8))) throw new Damaged(`${what} does not match its checksum`);
  return { plain: Bytes.of(plain), size };
}

// src/code/files/containers.ts
var OFFLOAD_BINARY = "\xFF\xAD";
var OFFLOAD_SECTIONS = [".hip_fatbin", ".llvm.offloading"];
var ARCHIVE_HEADER_BYTES = 60;
function isCodeObject(bytes) {
  return bytes.has(MAGIC.elf) && bytes.read("the ELF header", 18, 2).readUInt16LE() === AMDGPU_MACHINE;
}
var inBundle = function* (bundle) {
  let at = MAGIC.bundle.length + 8;
  let [end, taken] = [at, 0];
  for (let left = u64(bundle.read("a bundle", MAGIC.bundle.length, 8), 0); left > 0; left--) {
    const entry2 = bundle.read("a bundle", at, 24);
    const id = bundle.read("a bundle", at + 24, u64(entry2, 16));
    const bytes = bundle.slice("a bundle", u64(entry2, 0), u64(entry2, 8));
    at += 24 + id.length;
    end = Math.max(end, at, u64(entry2, 0) + bytes.size);
    taken += bytes.size;
    if (taken > end || id.length === 0) throw new Damaged("a bundle's entries overlap or have no names");
    if (isCodeObject(bytes)) yield { bytes, target: processorOf(id.toString("latin1")) };
  }
  return end;
};
var inCompressedBundle = function* (bytes) {
  const { plain, size } = unpackBundle(bytes);
  if (!plain.has(MAGIC.bundle)) throw new Damaged("a compressed bundle holds no bundle");
  yield* inBundle(plain);
  return size;
};
var inOffloadBinary = function* (bytes) {
  const what = "an offload image";
  const header = bytes.read(what, 0, 32);
  const whole = bytes.slice(what, 0, u64(header, 8));
  const entry2 = whole.read(what, u64(header, 16), 40);
  const image = whole.slice(what, u64(entry2, 24), u64(entry2, 32));
  if (isCodeObject(image)) yield { bytes: image };
  return whole.size;
};
var WRAPPERS = [
  [MAGIC.bundle, inBundle],
  [MAGIC.compressedBundle, inCompressedBundle],
  [OFFLOAD_BINARY, inOffloadBinary]
];
function* inBundles(bytes) {
  for (let at = bytes.afterPadding(0); at < bytes.size; ) {
    const [, unwrap] = WRAPPERS.find(([magic]) => bytes.has(magic, at)) ?? [];
    if (!unwrap) throw new Damaged("there are other bytes where a bundle should start");
    at = bytes.afterPadding(at + (yield* unwrap(bytes.slice("a bundle", at))));
  }
}
function* inElf(bytes) {
  if (isCodeObject(bytes)) return yield { bytes };
  const host = new Elf(bytes);
  for (const section of OFFLOAD_SECTIONS.flatMap((name) => host.named(name))) yield* inBundles(host.content(section));
}
function* inArchive(archive) {
  for (let at = MAGIC.archive.length; at < archive.size; ) {
    const size = archive.read("an archive member", at, ARCHIVE_HEADER_BYTES).toString("latin1", 48, 58);
    const member = archive.slice("an archive member", at + ARCHIVE_HEADER_BYTES, Number.parseInt(size, 10));
    if (member.has(MAGIC.elf)) yield* inElf(member);
    at += ARCHIVE_HEADER_BYTES + roundUp(member.size, 2);
  }
}
function codeObjectsIn(bytes) {
  if (bytes.has(MAGIC.archive)) return inArchive(bytes);
  return bytes.has(MAGIC.elf) ? inElf(bytes) : inBundles(bytes);
}

// src/code/binary.ts
var GZIP = "\x8B";
function withBinary(path, read) {
  const descriptor = openSync(path, "r");
  try {
    return read(Bytes.ofFile(descriptor, fstatSync(descriptor).size));
  } catch (error) {
    if (error instanceof Damaged) throw new UserError(`${path} is damaged: ${error.message}. Build or copy it again.`);
    if (!(error instanceof TooLarge)) throw error;
    throw new UserError(`${path} is past the limit of ${error.message}. Pass its object files, a few at a time.`);
  } finally {
    closeSync(descriptor);
  }
}
function noKernels(path) {
  return new UserError(
    `${path} holds no AMD GPU kernels. Pass the program or library that they are linked into, or a code object. Objects built with -fgpu-rdc hold only bitcode, and kpack libraries keep their kernels elsewhere.`
  );
}
function readBinaries(paths, asked) {
  let chosen = asked && (processorOf(asked.toLowerCase()) ?? asked);
  const kernels = [];
  let codeBytes = 0;
  for (const path of paths) {
    const targets = /* @__PURE__ */ new Set();
    withBinary(path, (bytes) => {
      if (bytes.has(GZIP)) throw new UserError(`${path} is a gzipped binary. Unpack it with gunzip first.`);
      for (const { bytes: stored, target: named } of codeObjectsIn(bytes)) {
        const object2 = named && chosen && named !== chosen ? void 0 : new CodeObject(stored);
        if (object2?.declared.length === 0) continue;
        const target = named ?? object2.target;
        targets.add(target);
        chosen ||= target;
        for (const kernel of object2 && target === chosen ? object2.kernels() : []) {
          checkSize("kernels", kernels.push(kernel));
          codeBytes += kernel.functions[0]?.code.length ?? 0;
          checkSize("codeBytes", codeBytes);
        }
      }
    });
    if (targets.size === 0) throw noKernels(path);
    const list = [...targets].sort().join(", ");
    if (!targets.has(chosen)) {
      throw new UserError(`${path} has no code for ${chosen}, only for ${list}. Build it for that, or set --target.`);
    }
    if (!asked && targets.size > 1) throw new UserError(`${path} has code for ${list}. Choose one with --target.`);
  }
  return { target: chosen, kernels };
}

// src/code/tools.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
var TIMEOUT_MS = 3e5;
function findTools(name) {
  const roots = process.env.ROCM_PATH ? [process.env.ROCM_PATH] : ["/opt/rocm", "/opt/rocm/core"];
  const ofRocm = roots.flatMap((root) => [join(root, "llvm/bin", name), join(root, "lib/llvm/bin", name)]);
  const versionOf = (file) => file === name ? 0 : Number(file.slice(name.length + 1));
  const onPath = (process.env.PATH ?? "").split(delimiter).filter((folder) => folder.startsWith("/") && existsSync(folder) && statSync(folder).isDirectory()).flatMap(
    (folder) => readdirSync(folder).filter((file) => file === name || file.startsWith(`${name}-`) && versionOf(file) > 0).map((file) => ({ path: join(folder, file), version: versionOf(file) }))
  ).sort((a, b) => b.version - a.version);
  return [...ofRocm.filter((path) => existsSync(path)), ...onPath.map(({ path }) => path)];
}
async function runTool(path, args, take, input = "") {
  const child = spawn(path, args, { stdio: ["pipe", "pipe", "ignore"], timeout: TIMEOUT_MS });
  child.stdin.on("error", () => {
  }).end(input);
  createInterface({ input: child.stdout }).on("line", take);
  const [code] = await once(child, "close").catch(() => []);
  return code === 0;
}

// src/code/demangle.ts
var MANGLED = /^_Z[\w.$]+$/;
var DEMANGLERS = { "c++filt": ["--no-verbose"], "llvm-cxxfilt": [] };
async function namesOf(symbols) {
  const mangled = [...new Set(symbols.filter((symbol) => MANGLED.test(symbol)))];
  const answers = await Promise.all(
    Object.entries(DEMANGLERS).map(async ([name, options]) => {
      const [tool] = mangled.length > 0 ? findTools(name) : [];
      const lines = [];
      const isDone = tool && await runTool(tool, options, (line) => lines.push(line), `${mangled.join("\n")}
`);
      return isDone && lines.length === mangled.length ? lines : [];
    })
  );
  const demangled = new Map(mangled.map((symbol, at) => [symbol, answers.flatMap((lines) => lines[at] ?? [])]));
  return (symbol) => [...(demangled.get(symbol) ?? []).filter((name) => name !== symbol), symbol];
}

// src/code/instructions/disassemble.ts
import { writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
var GAP = Buffer.from("000080bf".repeat(4), "hex");
var LINE = /^\s+(\S.*?)\s*\/\/ ([\dA-F]+): ([\dA-F]{8})/;
var BRANCH = /^s_c?branch\w* \d/;
function linked(lines) {
  const indexes = new Map(lines.map(({ address }, index) => [address, index]));
  return lines.map(({ text, address, word }) => {
    if (!BRANCH.test(text)) return { text };
    const words = Number.parseInt(word, 16) << 16 >> 16;
    return { text, target: indexes.get(address + 4 + 4 * words) };
  });
}
async function readWith(tool, file, sizes, use) {
  const results = [];
  let [start, lines, known, unknown] = [0, [], 0, 0];
  const take = (output) => {
    const [, text, hex = "", word = ""] = LINE.exec(output) ?? [];
    const size = sizes[results.length];
    if (text === void 0 || size === void 0) return;
    const address = Number.parseInt(hex, 16);
    if (address >= start + size) {
      results.push(use(linked(lines)));
      [start, lines] = [start + size + GAP.length, []];
    } else if (address >= start) {
      lines.push({ text, address, word });
      if (text.startsWith(".")) unknown++;
      else known++;
    }
  };
  const isDone = await runTool(tool, ["--disassemble", "--disassemble-zeroes", file], take);
  return isDone && results.length === sizes.length && known > unknown ? results : void 0;
}
function disassemble(functions, elfFlags, use) {
  return inTemporaryFolder(async (folder) => {
    const file = join2(folder, "functions.o");
    const content = Buffer.concat(functions.flatMap((code) => [code, GAP]));
    const flags = FLAG.loaded | FLAG.executable;
    writeFileSync(file, writeElf(elfFlags, [{ name: ".text", type: SECTION.code, flags, content }]));
    const sizes = functions.map(({ length }) => length);
    for (const tool of findTools("llvm-objdump")) {
      const results = await readWith(tool, file, sizes, use);
      if (results) return results;
    }
    return void 0;
  });
}
function listingOf(code) {
  const targets = [...new Set(code.flatMap(({ target }) => target ?? []))].sort((a, b) => a - b);
  const labels = new Map(targets.map((target, number2) => [target, `.L${number2}`]));
  const lines = code.map(({ text, target }, index) => {
    const instruction = target === void 0 ? text : text.replace(/\d+$/, labels.get(target) ?? "");
    return `${labels.has(index) ? `${labels.get(index)}:
` : ""}  ${instruction}
`;
  });
  return lines.join("");
}

// src/code/instructions/loops.ts
var LEAVES = /^s_(branch|endpgm|setpc)/;
function finishOrder(edges, root, seen) {
  const finished = [];
  const stack = [root];
  for (let node = stack.pop(); node !== void 0; node = stack.pop()) {
    if (node < 0) finished.push(~node);
    else if (!seen[node]) {
      seen[node] = 1;
      stack.push(~node);
      for (const next of edges[node] ?? []) stack.push(next);
    }
  }
  return finished;
}
function inLoops(code) {
  const looping = code.map(() => false);
  if (!code.some(({ target }, index) => target !== void 0 && target <= index)) return looping;
  const forward = code.map(({ text, target }, index) => [
    ...target === void 0 ? [] : [target],
    ...LEAVES.test(text) || index === code.length - 1 ? [] : [index + 1]
  ]);
  const backward = code.map(() => []);
  for (const [from, targets] of forward.entries()) for (const to of targets) backward[to]?.push(from);
  const [visited, assigned] = [new Uint8Array(code.length), new Uint8Array(code.length)];
  for (const root of code.flatMap((_, index) => visited[index] ? [] : finishOrder(forward, index, visited)).reverse()) {
    const component = assigned[root] ? [] : finishOrder(backward, root, assigned);
    if (component.length > 1) for (const index of component) looping[index] = true;
  }
  return looping;
}

// src/code/instructions/mix.ts
var CLASSES = [
  ["matrix", /^v_(mfma|smfmac|wmma|swmmac)/],
  ["scratch", /^scratch_/],
  ["loads", /^(global|flat|t?buffer)_load/],
  ["stores", /^(global|flat|t?buffer)_store/],
  ["atomics", /^(global|flat|buffer)_atomic/],
  ["lds", /^ds_/],
  ["waits", /^s_wait(cnt|_\w+cnt)/],
  ["barriers", /^s_barrier(_wait)?$/],
  ["toDouble", /^v_cvt_f64_f32/],
  ["divisions", /^v_div_fixup/],
  ["calls", /^s_(swappc|call)/]
];
var BUFFER_ACCESS = /^buffer_(?:load|store)\w+ [^,]+, ([^,]+), (s\[\d+:\d+\])/;
function widthOf(opcode) {
  const [, words, bits] = /dword(?:x(\d))?|_[biu](\d+)(?:_|$)/.exec(opcode) ?? [];
  if (bits) return Number(bits) / 8;
  return opcode.includes("byte") ? 1 : opcode.includes("short") ? 2 : 4 * Number(words ?? 1);
}
var opcodes = /* @__PURE__ */ new Map();
function classify(text) {
  const [opcode = ""] = text.split(" ", 1);
  return entry(opcodes, opcode, () => ({
    kind: CLASSES.find(([, pattern]) => pattern.test(opcode))?.[0],
    width: widthOf(opcode)
  }));
}
function scratchBuffers(code) {
  const accesses = code.map(({ text }) => BUFFER_ACCESS.exec(text));
  return /* @__PURE__ */ new Set(["s[0:3]", ...accesses.flatMap((access) => access?.[1] === "off" ? [access[2]] : [])]);
}
function mixOf(code, hasScratchBuffer) {
  const mix = { instructions: code.length };
  const add = (kind, amount = 1) => {
    mix[kind] = (mix[kind] ?? 0) + amount;
  };
  const buffers = hasScratchBuffer ? scratchBuffers(code) : void 0;
  let looping;
  for (const [index, { text }] of code.entries()) {
    const { kind, width } = classify(text);
    if (kind === "scratch" || buffers?.has(BUFFER_ACCESS.exec(text)?.[2])) {
      looping ??= inLoops(code);
      add("scratch");
      if (looping[index]) add("scratchInLoops");
    } else if (kind) {
      add(kind);
      if (kind === "loads") add("loadBytes", width);
      if (kind === "stores") add("storeBytes", width);
    }
  }
  return mix;
}

// src/code/describe.ts
var MOST_DISASSEMBLED_BYTES = 8 * 2 ** 20;
var STORED_LISTING_BYTES = 2 ** 17;
var SCRATCH_IN_BUFFERS = /^gfx(90|10)/;
var tightestFirst = (a, b) => b.scratchBytes - a.scratchBytes || b.spills - a.spills || b.vgprs - a.vgprs || b.ldsBytes - a.ldsBytes || compareText(a.fingerprint, b.fingerprint);
function figuresOf({ fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills }) {
  return { fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills };
}
function within(budget, items, sizeOf) {
  let left = budget;
  return items.filter((item) => {
    const size = sizeOf(item);
    if (size > left) return false;
    left -= size;
    return true;
  });
}
async function readInstructions(kernels, target, listingBytes = STORED_LISTING_BYTES) {
  const read = /* @__PURE__ */ new Map();
  const bytesOf = ({ functions }) => sumBy(functions, ({ code }) => code.length);
  const chosen = within(MOST_DISASSEMBLED_BYTES, kernels, bytesOf);
  const hasScratchBuffer = ({ scratchBytes }) => scratchBytes > 0 && SCRATCH_IN_BUFFERS.test(target);
  const parts = /* @__PURE__ */ new Map();
  for (const [withBuffer, alike] of groupBy(chosen, hasScratchBuffer)) {
    const functions = [...new Set(alike.flatMap((kernel) => kernel.functions))];
    const results = await disassemble(
      functions.map(({ code }) => code),
      alike[0]?.elfFlags ?? 0,
      (code) => ({ mix: mixOf(code, withBuffer), listing: listingOf(code) })
    );
    if (!results) return read;
    for (const [at, result] of results.entries()) parts.set(functions[at], result);
  }
  let left = listingBytes;
  for (const kernel of chosen) {
    const own = kernel.functions.flatMap((node) => parts.get(node) ?? []);
    const text = bytesOf(kernel) < 4 * left && own.map(({ listing: listing2 }, at) => at ? `callee:
${listing2}` : listing2);
    const listing = text ? packListing(text.join("")) : void 0;
    const fits = listing !== void 0 && listing.length <= left;
    left -= fits ? listing.length : 0;
    read.set(kernel, { mix: addCounts(own.map(({ mix }) => mix)), listing: fits ? listing : void 0 });
  }
  return read;
}

// src/code/launched.ts
var keyOf = (name) => kernelName(name).replaceAll(" ", "");
async function launchedNames(profile, symbols) {
  const launched = new Map(kernelsOf(profile).map(({ name }) => [keyOf(name), name]));
  const names = await namesOf(symbols);
  const pairs = symbols.map((symbol) => [symbol, names(symbol).flatMap((name) => launched.get(keyOf(name)) ?? [])[0]]);
  return new Map(pairs.filter((pair) => pair[1] !== void 0));
}
function likeLaunch(variants, launch, environment) {
  const { vgprs, agprs = 0, scratchBytes } = trustedResources(launch, environment);
  const hasRegisters = (variant) => vgprs === void 0 || roundUp(variant.vgprs, 8) === roundUp(vgprs + agprs, 8);
  const alike = variants.filter((variant) => hasRegisters(variant) && variant.scratchBytes === scratchBytes);
  return alike.length > 0 ? alike : variants;
}
function combine(variants) {
  const [tightest] = variants.toSorted(tightestFirst);
  const fingerprints = [...new Set(variants.map(({ fingerprint }) => fingerprint))].sort();
  return fingerprints.length > 1 ? { ...tightest, fingerprint: digestOf(fingerprints.join()) } : tightest;
}
async function launchedCode(profile, compiled, names, target) {
  const variants = groupBy(compiled, ({ symbol }) => names.get(symbol));
  const timeOf = (launches) => sumBy(profile.runs, ({ totalNs }) => sumAt(totalNs, launches));
  const found = kernelsOf(profile).flatMap(({ name, launches }) => {
    const own = variants.get(name);
    const longest = profile.launches[maxBy(launches, (at) => timeOf([at])) ?? -1];
    return own && longest ? { name, ns: timeOf(launches), kernel: combine(likeLaunch(own, longest, profile.environment)) } : [];
  });
  const longestFirst = found.toSorted((a, b) => b.ns - a.ns).map(({ kernel }) => kernel);
  const instructions = await readInstructions(longestFirst, target);
  return Object.fromEntries(
    found.map(({ name, kernel }) => [name, { ...figuresOf(kernel), ...instructions.get(kernel) }])
  );
}

export {
  digestOf,
  CodeObject,
  withBinary,
  readBinaries,
  namesOf,
  tightestFirst,
  figuresOf,
  readInstructions,
  launchedNames,
  launchedCode
};
