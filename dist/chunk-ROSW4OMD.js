import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  clip,
  oneLine
} from "./chunk-VHGCD5Y3.js";

// src/report/numbers.ts
var steps = (...suffixes) => suffixes.map((suffix, i) => [1e3 ** i, 1e3 ** i, suffix]);
var SCALES = {
  ns: steps(" ns", " \xB5s", " ms", " s"),
  // Small sizes and counts stay exact, since they are limits such as 65,536 bytes of LDS.
  bytes: [[0, 1, " B"], [1e5, 1e3, " kB"], ...steps("", "", " MB", " GB", " TB").slice(2)],
  count: [[0, 1, ""], ...steps("", "", " M", " G", " T", " P").slice(2)],
  "GB/s": steps(" GB/s", " TB/s"),
  "GFLOP/s": steps(" GFLOP/s", " TFLOP/s", " PFLOP/s"),
  "FLOP/B": steps(" FLOP/B"),
  MHz: steps(" MHz"),
  percent: steps("%"),
  ratio: steps("")
};
function scaleOf(value, unit) {
  const scales = SCALES[unit];
  return scales.findLast(([from]) => Math.abs(value) >= from * 0.9995) ?? scales[0];
}
function formatInteger(value) {
  const digits = String(Math.round(value));
  return digits.length > 3 ? digits.replace(/\B(?=(\d{3})+$)/g, ",") : digits;
}
function figure(value, [, divisor], digits) {
  const scaled = value / divisor;
  if (Math.abs(scaled) >= 10 ** digits - 0.5 || Number.isInteger(scaled) && (divisor === 1 || scaled === 0))
    return formatInteger(scaled);
  return scaled.toPrecision(digits);
}
var digitsOf = (unit) => unit === "percent" ? 2 : 3;
function formatValue(value, unit) {
  if (value === void 0) return "";
  const scale = scaleOf(value, unit);
  return figure(value, scale, digitsOf(unit)) + scale[2];
}
function formatPair(before, after, unit) {
  if (before === void 0 || after === void 0) return formatValue(after ?? before, unit);
  const scale = scaleOf(after, unit);
  if (before !== 0 && scale !== scaleOf(before, unit))
    return `${formatValue(before, unit)} \u2192 ${formatValue(after, unit)}`;
  return `${figure(before, scale, digitsOf(unit))} \u2192 ${figure(after, scale, digitsOf(unit))}${scale[2]}`;
}
function points(fraction) {
  const percent = Math.abs(fraction) * 100;
  return percent >= 9.95 ? formatInteger(percent) : percent.toFixed(1);
}
var signed = (fraction) => (Math.abs(fraction) < 5e-4 ? "" : fraction < 0 ? "\u2212" : "+") + points(fraction);
var formatFraction = (fraction) => `${points(fraction)}%`;
var formatChange = (change) => `${signed(change)}%`;
function formatInterval(change, [low, high]) {
  const reach = (high - low) / 2;
  if (Math.abs(low + reach - change) > Math.max(0.1 * reach, 5e-3)) return `(${signed(low)} to ${signed(high)})`;
  return `\xB1${reach >= 0.02 ? formatInteger(reach * 100) : points(reach)}`;
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${formatInteger(count)} ${count === 1 ? noun : nouns}`;
}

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
var FUNCTION = /^(?:void )?([\w:]+)([<(])/;
var SCOPE = /\b\w+::/g;
var WORD = /\b(?:[A-Z]|[a-z][a-zA-Z\d]*_)\w+\b(?!::)/g;
var PLUMBING = /^(gpu_\w*kernel|[AB]?UnaryFunctor|BinaryFunctor|(Unary|Binary|Pointwise)Op\w*Functor|ReduceOp|func_wrapper|Tensor|Opaque|wrapped_|default_|empty_|policy_|Policy|integral_|tensor_|CUDAGenerator|TrivialOffset|cutlass)|_t$|(Type|_type|_method|_determinism|_config|_internal|[iI]terator|[sS]tate|_subalgo|_decomposer|Order)$/;
var DATA_TYPE = /\b(?:BFloat16|Half|_Float16|__bf16|half|(?:__\w{2,3}_)?bfloat16(?:_t)?|(?:__hip_fp8|Float8)_\w+|float|double|long|bool)\b/;
var DECORATION = /(?:CUDA)?Kernel(?:Impl)?$|_kernel(?:_cuda|_impl)?$|_cuda(?:_out)?$|_?[fF]unctor$|^CUDAFunctor_?/;
var STANDARD_OPERATION = /\bstd::(plus|minus|multiplies|divides)\b/;
var TILE = /(?:[sS]equence<|GemmShape, )(\d+), (\d+), (\d+)/;
function templateArguments(name, open) {
  let depth = 0;
  for (let at = open; at < name.length; at++) {
    if (name[at] === "<") depth++;
    else if (name[at] === ">" && --depth === 0) return name.slice(open + 1, at);
  }
  return name.slice(open + 1);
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
  const name = signature.replaceAll("(anonymous namespace)::", "");
  const [head, qualified, bracket] = FUNCTION.exec(name) ?? [];
  if (!head || !qualified) return void 0;
  const base = clip(qualified.slice(qualified.lastIndexOf(":") + 1), 64);
  if (bracket === "(") return { brief: base, detailed: qualified.length <= LONGEST ? qualified : base };
  const args = templateArguments(name, head.length - 1);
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
var OPENMP = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_\w+)?$/;
var TENSILE = /^((?:Custom_)?Cijk_A[a-z]+_B[a-z]+_[A-Z\d]+)_.*?(MT\d+x\d+x\d+)(_MI[\dx]+)?/;
var TRITON_ARGUMENTS = /_0[a-e]{0,2}1[a-e]{0,2}2[\da-e]*$/;
function cutMiddle(name) {
  if (name.length <= LONGEST2) return name;
  const head = name.slice(0, LONGEST2 - TAIL).replace(/_[^_]{0,12}$/, "");
  return `${head}\u2026${name.slice(-TAIL).replace(/^[^_]{0,12}_/, "")}`;
}
function shorten(name) {
  const start = name.slice(0, READ_LENGTH);
  const [, host, line] = OPENMP.exec(start) ?? [];
  if (host) {
    const { brief: brief2, detailed } = shorten(host);
    return { brief: `omp ${brief2}:${line}`, detailed: `omp ${detailed}:${line}` };
  }
  const [, problem, tile, instruction = ""] = TENSILE.exec(start) ?? [];
  if (problem) return { brief: `${problem}\u2026${tile}`, detailed: `${problem}\u2026${tile}${instruction}` };
  const signature = shortenSignature(outlineMangled(start) ?? start);
  if (signature) return signature;
  const plain = name.length > READ_LENGTH ? name : name.replace(TRITON_ARGUMENTS, "");
  const brief = cutMiddle(plain.length > LONGEST2 ? plain.replace(/^(triton_[a-z]{3})_fused_+/, "$1\u2026") : plain);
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
    const rest = entry.name.slice(start, start + 100).replace(/\(anonymous namespace\)::|\b\w+::/g, "");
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
  formatInteger,
  formatValue,
  formatPair,
  formatFraction,
  formatChange,
  formatInterval,
  plural,
  shorten,
  shortNames
};
