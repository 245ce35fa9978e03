import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inductorKernel,
  openMpRegion,
  splitSignature,
  tensileKernel,
  withoutAnonymous,
  withoutTritonArguments
} from "./profile.names.shared.js";
import {
  clip,
  oneLine
} from "./report.escape.shared.js";
import {
  groupBy
} from "./collections.shared.js";

// src/report/names/mangled.ts
var BUILT_IN = {
  f: "float",
  d: "double",
  i: "int",
  j: "unsigned",
  l: "long",
  b: "bool",
  Dh: "half",
  DF16_: "_Float16",
  DF16b: "__bf16"
};
var TOKEN = /(\d+)|L([a-z])(n?\d+)E|[ST][\dA-Z]*_|S[a-z]|D(?:F16[_b]|.)|./y;
function outlineMangled(name) {
  if (!name.startsWith("_Z")) return void 0;
  const nested = name.startsWith("_ZN");
  const words = [];
  let kernel;
  let depth = 0;
  TOKEN.lastIndex = nested ? 3 : 2;
  for (let match = TOKEN.exec(name); match; match = TOKEN.exec(name)) {
    const [token, length, literalType, literal] = match;
    if (length) {
      const word = name.slice(TOKEN.lastIndex, TOKEN.lastIndex + Number(length));
      TOKEN.lastIndex += word.length;
      if (depth > 0) words.push(word);
      else kernel = word;
      if (depth === 0 && !nested && name[TOKEN.lastIndex] !== "I") break;
    } else if (literal) {
      words.push(literalType === "b" ? String(literal === "1") : literal.replace("n", "-"));
    } else if (token === "E") {
      if (--depth <= 0) break;
    } else if (token === "I" || depth > 0 && "NJXL".includes(token)) {
      depth++;
    } else if (depth > 0 && BUILT_IN[token]) {
      words.push(BUILT_IN[token]);
    }
  }
  return kernel && (words.length > 0 ? `${kernel}<${words.join(", ")}>()` : `${kernel}()`);
}

// src/report/names/signature.ts
var LONGEST = 48;
var SCOPE = /\b\w+::/g;
var WORD = /\b(?:[A-Z]|[a-z][a-zA-Z\d]*_)\w+\b(?!::)/g;
var PLUMBING = /^(gpu_\w*kernel|[AB]?UnaryFunctor|BinaryFunctor|(Unary|Binary|Pointwise)Op\w*Functor|ReduceOp|func_wrapper|Tensor|Opaque|wrapped_|default_|empty_|policy_|Policy|integral_|tensor_|CUDAGenerator|TrivialOffset|cutlass)|_t$|(Type|_type|_method|_determinism|_config|_internal|[iI]terator|[sS]tate|_subalgo|_decomposer|Order)$/;
var DATA_TYPE = /\b(?:BFloat16|Half|_Float16|__bf16|half|(?:__\w{2,3}_)?bfloat16(?:_t)?|(?:__hip_fp8|Float8)_\w+|float|double|long|bool)\b/;
var DECORATION = /(?:CUDA)?Kernel(?:Impl)?$|_kernel(?:_cuda|_impl)?$|_cuda(?:_out)?$|_?[fF]unctor$|^CUDAFunctor_?/;
var STANDARD_OPERATION = /\bstd::(plus|minus|multiplies|divides)\b/;
var TILE = /(?:[sS]equence<|GemmShape, )(\d+), (\d+), (\d+)/;
function templateArguments(rest) {
  let depth = 0;
  for (let at = 0; at < rest.length; at++) {
    if (rest[at] === "<") depth++;
    else if (rest[at] === ">" && --depth === 0) return rest.slice(1, at);
  }
  return rest.slice(1);
}
function operationIn(args) {
  for (const [word] of args.matchAll(WORD)) {
    if (!PLUMBING.test(word) && !DATA_TYPE.test(word)) return clip(word.replace(DECORATION, "") || word, 36);
  }
  return STANDARD_OPERATION.exec(args)?.[1];
}
function compact(args) {
  return args.replace(SCOPE, "").replace(/&\((\w+)\([^()]*\)\)/g, "$1").replace(/\(\w+\)(?=\d)/g, "").replace(/\b(\d+)u?l{0,2}\b/g, "$1").replaceAll(" >", ">").trim();
}
function shortenSignature(signature) {
  const { qualified, rest } = splitSignature(signature);
  if (!rest || !/^[\w:]+$/.test(qualified) || signature.includes(`${qualified} ${rest[0]}`)) return void 0;
  const base = clip(qualified.slice(qualified.lastIndexOf(":") + 1), 64);
  if (rest.startsWith("(")) return { brief: base, detailed: qualified.length <= LONGEST ? qualified : base };
  const args = templateArguments(rest);
  const whole = args.length < 4 * LONGEST ? `${base}<${compact(args)}>` : void 0;
  const operation = operationIn(args);
  if (whole && whole.length <= LONGEST + (operation ? 0 : 24)) return { brief: whole, detailed: whole };
  const around = (kernel, ...parts) => {
    const known = parts.filter(Boolean);
    return known.length > 0 ? `${kernel}<\u2026${known.join(", ")}\u2026>` : `${kernel}<\u2026>`;
  };
  const tile = TILE.exec(args)?.slice(1).join("x");
  const launcher = /^(?:vectorized_|unrolled_)?elementwise_kernel(?:_manual_unroll)?$/.test(base);
  const family = launcher ? "elementwise_kernel" : base.replace(/_elementwise_grid_stride_/, "\u2026");
  return {
    brief: around(family, operation, tile),
    detailed: around(family, operation, tile, DATA_TYPE.exec(args)?.[0])
  };
}

// src/report/names/shorten.ts
var LONGEST2 = 56;
var TAIL = 22;
var READ_LENGTH = 700;
function cutMiddle(name) {
  if (name.length <= LONGEST2) return name;
  const head = name.slice(0, LONGEST2 - TAIL).replace(/_[^_]{0,12}$/, "");
  return `${head}\u2026${name.slice(-TAIL).replace(/^[^_]{0,12}_/, "")}`;
}
function shorten(name) {
  const start = name.slice(0, READ_LENGTH);
  const { host, line } = openMpRegion(start) ?? {};
  if (host) {
    const { brief: brief2, detailed } = shorten(host);
    return { brief: `omp ${brief2}:${line}`, detailed: `omp ${detailed}:${line}` };
  }
  const { problem, tile, instruction } = tensileKernel(start) ?? {};
  if (problem) return { brief: `${problem}\u2026${tile}`, detailed: `${problem}\u2026${tile}${instruction}` };
  const signature = shortenSignature(outlineMangled(start) ?? start);
  if (signature) return signature;
  const plain = name.length > READ_LENGTH ? name : withoutTritonArguments(name);
  const { kind, fused, number } = plain.length > LONGEST2 && inductorKernel(plain) || {};
  const brief = cutMiddle(fused ? `${kind}\u2026${fused.replace(/^fused_+/, "")}_${number}` : plain);
  return { brief, detailed: brief };
}

// src/report/names/distinct.ts
var MOST_MARKS = 3;
function lookAlikes(entries) {
  return [...groupBy(entries, ({ label }) => label).values()].filter((group) => group.length > 1);
}
function commonPrefix(group) {
  let prefix = group[0]?.name ?? "";
  for (const { name } of group) {
    if (name.slice(0, prefix.length) === prefix) continue;
    let length = 0;
    while (name[length] === prefix[length]) length++;
    prefix = prefix.slice(0, length);
  }
  return prefix;
}
function markDifference(group) {
  const prefix = commonPrefix(group);
  const midWord = group.some(({ name }) => /[a-z\d]/i.test(name.charAt(prefix.length)));
  const start = prefix.length - (midWord ? /[a-z\d]*$/i.exec(prefix.slice(-20))?.[0].length ?? 0 : 0);
  for (const entry of group) {
    const rest = withoutAnonymous(entry.name.slice(start, start + 100)).replace(/\b\w+::/g, "");
    const word = /^[_, ]*([a-z\d]{1,32})/i.exec(rest)?.[1];
    if (word && !entry.marks.includes(word)) entry.marks.push(word);
    entry.label = entry.marks.length > 0 ? `${entry.detailed} [${entry.marks.join(" ")}]` : entry.detailed;
  }
}
var tidy = (label) => oneLine(label).trim() || "(unnamed)";
function shortNames(names) {
  const byName = /* @__PURE__ */ new Map();
  const inOrder = names.map((name) => {
    let entry = byName.get(name);
    if (!entry) {
      const { brief, detailed } = shorten(name);
      entry = { name, label: tidy(brief), detailed: tidy(detailed), marks: [] };
      byName.set(name, entry);
    }
    return entry;
  });
  const entries = [...byName.values()];
  for (const entry of lookAlikes(entries).flat()) entry.label = entry.detailed;
  for (let round = 0; round < MOST_MARKS; round++) {
    for (const group of lookAlikes(entries)) markDifference(group);
  }
  const taken = new Set(entries.map(({ label }) => label));
  for (const group of lookAlikes(entries)) {
    let number = 0;
    for (const entry of group) {
      do
        number++;
      while (taken.has(`${entry.label} #${number}`));
      entry.label = `${entry.label} #${number}`;
    }
  }
  return inOrder.map(({ label }) => label);
}

export {
  shorten,
  shortNames
};
