import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  mainLoops,
  totalTime,
  typicalDetectable
} from "./compare.overall.shared.js";
import {
  judge,
  namingUncounted
} from "./compare.judge.shared.js";
import {
  pointsOf
} from "./compare.history.shared.js";
import {
  Rules,
  hasOtherCounts,
  matchKernels
} from "./compare.causes.kernel.shared.js";
import {
  longestFirst,
  overviewOf,
  summarizeBuild,
  summarizeKernel,
  totalsOf
} from "./metrics.build.shared.js";
import {
  ProfileView
} from "./metrics.profile-view.shared.js";
import {
  addCounts,
  unpackListing,
  withoutRegisters
} from "./profile.listing.shared.js";
import {
  baseName,
  numberedName,
  withoutTuning
} from "./profile.names.shared.js";
import {
  codeOf,
  isBuild,
  mainStall,
  placeOf,
  samplesOf
} from "./hardware.device.shared.js";
import {
  describeQuantity
} from "./metrics.catalog.shared.js";
import {
  groupBy,
  lazily,
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/compare/causes/code.ts
var NOTABLE = 1.25;
var MIX_CAUSES = "lost matrix instructions, narrower loads, more waits or barriers, conversions to double and spills inside a loop";
var cause = (metric, text, before, after) => ({ metric, text, before, after });
function fromFigures(before, after) {
  const spills = after.spills > before.spills;
  const why = spills ? "register spills to scratch" : "more scratch, for a private array or a call stack";
  return [
    ...after.scratchBytes > before.scratchBytes ? [cause("scratchBytes", why, before.scratchBytes, after.scratchBytes)] : [],
    ...spills ? [cause("spills", "more registers spilled", before.spills, after.spills)] : []
  ];
}
function fromMix(before, after, spills) {
  const counted = (kind, text, holds) => {
    const [was, now] = [before[kind] ?? 0, after[kind] ?? 0];
    return holds(was, now) ? [cause(kind, text, was, now)] : [];
  };
  const growthOf = (...kinds) => {
    const [was = 1, now = 1] = [before, after].map(
      (mix) => kinds.reduce((sum, kind) => sum + (mix[kind] ?? 0), 0) || 1
    );
    return now / was;
  };
  const more = (kind, text, least = 1, work = growthOf("instructions")) => counted(kind, text, (was, now) => now >= was + least && now >= NOTABLE * was * Math.max(1, work));
  const narrower = (kind, bytes, metric) => {
    const [was = 0, now = 0] = [before, after].map((mix) => (mix[bytes] ?? 0) / (mix[kind] ?? 0));
    return was >= NOTABLE * now ? [cause(metric, `narrower global ${kind}, in bytes for each lane`, was, now)] : [];
  };
  const memory = growthOf("loads", "stores", "lds", "atomics");
  return {
    grave: [
      ...more("scratchInLoops", spills ? "spills inside a loop" : "scratch accesses inside a loop"),
      ...counted(
        "matrix",
        "matrix instructions (MFMA) lost",
        (was, now) => 2 * now < was * Math.min(1, growthOf("instructions"))
      )
    ],
    lesser: [
      ...more("toDouble", "conversions to double, as from a literal without its f"),
      ...narrower("loads", "loadBytes", "loadWidth"),
      ...narrower("stores", "storeBytes", "storeWidth"),
      ...more("barriers", "more barriers"),
      ...more("atomics", "more global atomics"),
      ...more("divisions", "more divisions"),
      ...more("calls", "more calls that are not inlined"),
      ...more("waits", "more waits for memory", 3, memory)
    ]
  };
}
function codeCauses(before, after) {
  const mix = before.mix && after.mix ? fromMix(before.mix, after.mix, after.spills > 0) : void 0;
  return { grave: [...fromFigures(before, after), ...mix?.grave ?? []], lesser: mix?.lesser ?? [] };
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/compare/code/diff.ts
var MOST_EDITS = 1500;
var MOST_LINES = 600;
function hunksOf(before, after, plain) {
  const [older = "", newer = ""] = [before, after].map((lines) => plain(`${lines.join("\n")}
`));
  const patch = structuredPatch("", "", older, newer, "", "", { context: 3, maxEditLength: MOST_EDITS });
  return patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [was, now] = [oldStart - 1, newStart - 1];
    const shown = lines.map(([mark]) => {
      if (mark !== "+") was++;
      return mark === "-" ? `-${before[was - 1]}` : `${mark}${after[now++]}`;
    });
    return [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...shown];
  });
}
function codeDiff(before, after) {
  const [older, newer] = [before, after].map(({ listing }) => listing && unpackListing(listing)?.trimEnd().split("\n"));
  if (!older || !newer) return void 0;
  const whole = hunksOf(older, newer, withoutRegisters);
  const found = whole?.length === 0 ? hunksOf(older, newer, (text) => text) : whole;
  const start = (lines2) => lines2.slice(0, MOST_EDITS / 2);
  const lines = found ?? hunksOf(start(older), start(newer), withoutRegisters) ?? [];
  const rest = !found || lines.length > MOST_LINES ? ["@@ the rest is left out @@"] : [];
  return [...lines.slice(0, MOST_LINES), ...rest].join("\n") || void 0;
}

// src/compare/code/hotter.ts
var MOST_HOTTER = 5;
var LEAST_PART = 0.1;
var SURE = 3;
function placesOf({ total, hotspots }, hasLines) {
  const shapeOf = ({ instruction }) => withoutRegisters(instruction);
  const lineOf = ({ source }) => hasLines ? placeOf(source) : void 0;
  const samplesIn = (some) => sumBy(some, ({ samples }) => samples);
  const alike = groupBy(hotspots, (hotspot) => lineOf(hotspot) ? hotspot.source : shapeOf(hotspot));
  return [...alike.values()].map((own) => {
    const { path, line = 0 } = lineOf(own[0]) ?? {};
    const shares = [...groupBy(own, shapeOf)].map(([shape, each]) => [shape, samplesIn(each) / total]);
    const file = path?.replace(/.*\//, "") ?? shapeOf(own[0]);
    return { file, line, hotspots: own, samples: samplesIn(own), shares: new Map(shares) };
  });
}
function pairInOrder(before, after) {
  const byLine = (places) => places.toSorted((a, b) => a.line - b.line);
  const older = byLine(before);
  let row = [{ likeness: 0 }, ...older.map(() => ({ likeness: 0 }))];
  for (const now of byLine(after)) {
    const next = [row[0]];
    older.forEach((was, at) => {
      const shared = sumBy(now.shares, ([shape, share]) => Math.min(share, was.shares.get(shape) ?? 0));
      const earlier = row[at];
      const likeness = earlier.likeness + (now.line === was.line ? 1.25 * shared + Number.EPSILON : shared);
      const paired = { likeness, pair: [now, was], earlier };
      next.push(maxBy([row[at + 1], next[at], paired], (chain) => chain.likeness));
    });
    row = next;
  }
  const pairs = [];
  for (let chain = row.at(-1); chain?.pair; chain = chain.earlier) pairs.push(chain.pair);
  return pairs;
}
function describe({ hotspots, samples }, total, gainOf) {
  const { instruction, source } = maxBy(hotspots, gainOf);
  const stall = mainStall({ samples, stalls: addCounts(hotspots.map(({ stalls }) => stalls)) });
  return { instruction, source, after: samples / total, stall };
}
function hotterPlaces(before, after, slowdown) {
  const hasLines = [before ?? after, after].every(({ hotspots }) => hotspots.some(({ source }) => placeOf(source)));
  const newer = placesOf(after, hasLines);
  if (!before) {
    const hottest = newer.sort((a, b) => b.samples - a.samples).slice(0, MOST_HOTTER);
    return hottest.map((place) => describe(place, after.total, ({ samples }) => samples));
  }
  const older = groupBy(placesOf(before, hasLines), ({ file }) => file);
  const files = [...groupBy(newer, ({ file }) => file)];
  const partners = new Map(files.flatMap(([file, places]) => pairInOrder(older.get(file) ?? [], places)));
  const [was, now] = [1 / before.total, (1 + slowdown) / after.total];
  const gains = newer.map((place) => {
    const partner = partners.get(place);
    const earlier = partner?.samples ?? 0;
    const gain = place.samples * now - earlier * was;
    const error = Math.sqrt(place.samples * now ** 2 + (earlier + 1) * was ** 2);
    const gainOf = ({ instruction }) => {
      const shape = withoutRegisters(instruction);
      return (place.shares.get(shape) ?? 0) * (1 + slowdown) - (partner?.shares.get(shape) ?? 0);
    };
    return { gain, error, hotter: { ...describe(place, after.total, gainOf), before: earlier * was } };
  });
  return gains.filter(({ gain, error }) => gain > Math.max(LEAST_PART * slowdown, SURE * error)).sort((a, b) => b.gain - a.gain).slice(0, MOST_HOTTER).map(({ hotter }) => hotter);
}

// src/compare/code/evidence.ts
var MOST_DIFFS = 20;
var differs = ([before, after]) => before.fingerprint !== after.fingerprint;
function missingCauses(pairs) {
  const unread = pairs.filter((pair) => differs(pair) && pair.some(({ mix }) => !mix));
  if (unread.length === 0) return [];
  const side = unread.some(([, after]) => !after.mix) ? "this change" : "the baseline";
  return [
    `Without a disassembly of ${side}, these causes could not be looked for: ${MIX_CAUSES}. It takes an llvm-objdump that knows the GPU, from ROCm or on PATH, and reads at most 8 MiB of code.`
  ];
}
function codeChanges(pairs, findings) {
  const changes = /* @__PURE__ */ new Map();
  let diffs = 0;
  for (const name of /* @__PURE__ */ new Set([...findings.flatMap(({ kernel }) => kernel ?? []), ...pairs.keys()])) {
    const pair = pairs.get(name);
    if (!pair) continue;
    const diff = differs(pair) && diffs < MOST_DIFFS ? codeDiff(...pair) : void 0;
    if (diff) diffs++;
    changes.set(name, { codeChanged: differs(pair), codeDiff: diff });
  }
  return changes;
}
function withCodeCauses(causes, pair) {
  if (!differs(pair)) {
    return [...causes, { metric: "code", text: "identical machine code, so look at the data, the launch or the card" }];
  }
  const { grave, lesser } = codeCauses(...pair);
  const isCounted = causes.some(({ metric }) => /mfma/i.test(metric));
  const first = grave.filter(({ metric }) => metric !== "matrix" || !isCounted);
  const all = [...first, ...causes.filter(({ metric }) => !first.some((own) => own.metric === metric)), ...lesser];
  return all.length > 0 ? all : [{ metric: "code", text: "changed machine code" }];
}
function hotterIn(kernel, baseline, candidate) {
  const { name, status, time } = kernel;
  const samples = samplesOf(candidate, name);
  if (!samples || !time || status !== "slower" && status !== "unsure") return void 0;
  return hotterPlaces(samplesOf(baseline, kernel.before?.name ?? name), samples, Math.max(0, time.change));
}
function withCodeEvidence(comparison, sides) {
  const [baseline, candidate] = [sides.baseline.profile, sides.candidate.profile];
  if (!(candidate.code || candidate.samples)) return comparison;
  const pairs = /* @__PURE__ */ new Map();
  const formerNames = new Map(sides.pairs.map(({ name, before }) => [name, before.kernel.name]));
  for (const { name } of comparison.kernels) {
    const former = formerNames.get(name);
    const [was, now] = [former && codeOf(baseline, former), codeOf(candidate, name)];
    if (was && now) pairs.set(name, [was, now]);
  }
  const pairOf = ({ kind, kernel }) => kind === "slower" && kernel !== null ? pairs.get(kernel) : void 0;
  const changes = codeChanges(pairs, comparison.findings);
  return {
    ...comparison,
    findings: comparison.findings.map((finding2) => {
      const pair = pairOf(finding2);
      return pair ? { ...finding2, causes: withCodeCauses(finding2.causes, pair) } : finding2;
    }),
    warnings: [
      ...comparison.warnings,
      ...missingCauses(comparison.findings.map(pairOf).filter((pair) => pair !== void 0))
    ],
    // A copy would work out every kernel's figures.
    kernels: comparison.kernels.map(
      (kernel) => Object.assign(kernel, changes.get(kernel.name), { hotter: hotterIn(kernel, baseline, candidate) })
    )
  };
}

// src/compare/listed.ts
var MOST_WITH_COUNTERS = 1e4;
function summarizer(view) {
  const overview = overviewOf(view);
  const uncounted = new ProfileView({ ...view.profile, passes: [] });
  const summarize = (kernel, isBrief, call) => summarizeKernel(isBrief ? uncounted : view, kernel, overview, call);
  return { view, overview, summarize };
}
function listed({ view }, kernel, { status, time }, figuresOf) {
  const figures = lazily(() => figuresOf(entry.isBrief));
  const { name } = kernel;
  const { calls, totalNs } = totalsOf(view, kernel.launches);
  const comparison = {
    name,
    status,
    get before() {
      return figures().before;
    },
    get after() {
      return figures().after;
    },
    get fromBaseline() {
      return figures().fromBaseline;
    },
    time,
    get history() {
      return figures().history;
    }
  };
  const entry = { name, calls, totalNs, comparison, isBrief: false };
  return entry;
}
function inOrder(kernels, findings, hasCounters) {
  const named = new Set(findings.map(({ kernel }) => kernel));
  const brief = kernels.sort(longestFirst).filter(({ name }, place) => hasCounters && place >= MOST_WITH_COUNTERS && !named.has(name));
  for (const each of brief) each.isBrief = true;
  const note = `Every kernel was judged, but counters are listed only for the ${MOST_WITH_COUNTERS} longest and those with a finding. The profile has the rest.`;
  return { kernels: kernels.map(({ comparison }) => comparison), notes: brief.length > 0 ? [note] : [] };
}
var ascending = (values) => values.toSorted((a, b) => a - b);
function candidateFigures(sides, judged, { summarize }) {
  const { pair } = judged.own;
  const { before, after } = pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, false, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.counted.wasCompared || judged.findings.length > 0 || hasOtherCounts(sides, pair))
    return { after: own };
  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, false, { ...call, counters: new Map([...known, ...call.counters]) });
  const fromBaseline = Object.keys(filled.metrics).filter((metric) => !(metric in own.metrics));
  return fromBaseline.length > 0 ? { after: { ...filled, metrics: { ...filled.metrics, ...own.metrics } }, fromBaseline } : { after: own };
}
function timeOf({ own, whole }) {
  if (!whole || !own.whole) return void 0;
  const { estimate, values } = own.whole;
  return {
    before: Math.exp(estimate.before),
    after: Math.exp(estimate.after),
    change: whole.change,
    interval: whole.interval,
    detectable: whole.detectable,
    beforeRuns: ascending(values.jobs.at(-1) ?? []),
    afterRuns: ascending(values.candidate)
  };
}
function judgedKernels(sides, judged, baseline, candidate) {
  return [
    ...judged.map((each) => {
      const { pair, whole } = each.own;
      return listed(candidate, pair.after.kernel, { status: each.status, time: timeOf(each) }, (isBrief) => ({
        before: baseline.summarize(pair.before.kernel, isBrief),
        ...isBrief ? { after: candidate.summarize(pair.after.kernel, true) } : candidateFigures(sides, each, candidate),
        history: whole && whole.estimate.centres.length > 1 ? pointsOf(whole.estimate, sides.history) : void 0
      }));
    }),
    ...sides.added.map(
      ({ kernel }) => listed(candidate, kernel, { status: "new" }, (isBrief) => ({ after: candidate.summarize(kernel, isBrief) }))
    ),
    ...sides.removed.map(
      ({ kernel }) => listed(baseline, kernel, { status: "removed" }, (isBrief) => ({ before: baseline.summarize(kernel, isBrief) }))
    )
  ];
}
function unjudgedKernels(baseline, candidate, aliases) {
  const matches = baseline && matchKernels(baseline.view, candidate.view, aliases);
  return candidate.view.timedKernels().map((kernel) => {
    const counterpart = matches?.get(kernel);
    return listed(candidate, kernel, { status: "unjudged" }, (isBrief) => ({
      before: counterpart && baseline?.summarize(counterpart, isBrief),
      after: candidate.summarize(kernel, isBrief)
    }));
  });
}

// src/compare/code/pair-builds.ts
var familyOf = (name) => numberedName(name)?.stem ?? baseName(withoutTuning(name));
var KEYS = [
  ([, { symbol, fingerprint }]) => `${symbol} ${fingerprint}`,
  ([name, { symbol }]) => numberedName(name) ? void 0 : symbol,
  ([, { fingerprint }]) => fingerprint,
  ([name]) => name.replace(/\([^()]*\)$/, ""),
  ([name]) => familyOf(name)
];
function pairBuilds(before, after) {
  const pairs = /* @__PURE__ */ new Map();
  let [gone, added] = [before, after];
  for (const keyOf of KEYS) {
    const waiting = groupBy(gone.toReversed(), keyOf);
    waiting.delete(void 0);
    for (const kernel of added) {
      const partner = waiting.get(keyOf(kernel))?.pop();
      if (partner) pairs.set(kernel[0], partner[0]);
    }
    const taken = new Set(pairs.values());
    [gone, added] = [gone.filter(([name]) => !taken.has(name)), added.filter(([name]) => !pairs.has(name))];
  }
  const bySymbol = new Map(before.toReversed().map(([name, { symbol }]) => [symbol, name]));
  for (const [name, { symbol }] of added) {
    const original = symbol && bySymbol.get(symbol);
    if (original) pairs.set(name, original);
  }
  added = added.filter(([name]) => !pairs.has(name));
  if (gone[0] && added[0] && gone.length + added.length === 2) pairs.set(added[0][0], gone[0][0]);
  return pairs;
}

// src/compare/questions/code.ts
var LEVELS = {
  spills: "fail",
  scratchBytes: "fail",
  occupancy: "warn",
  vgprs: void 0,
  agprs: void 0,
  sgprs: void 0,
  ldsPerWorkgroup: void 0
};
var MOSTLY_GONE = "Most of the baseline's kernels are gone. Check that this is the same program, built in full.";
var figure = (kernel, metric) => kernel.metrics[metric] ?? Number.NaN;
function finding(kind, kernel, level, figures) {
  const { metric, before = 0, after = 0 } = figures;
  return { kind, kernel, metric, before, after, change: before ? after / before - 1 : void 0, level, causes: [] };
}
function missedBudgets(kernel, rules) {
  return rules.budgetsFor(kernel.name).flatMap(({ metric = "time", min = -Infinity, max = Infinity, level }) => {
    const after = figure(kernel, metric);
    if (level === "ignore" || !(after < min || after > max)) return [];
    return finding("budget", kernel.name, level, { metric, before: after < min ? min : max, after });
  });
}
function worseFigures(before, kernel, rules) {
  const { name, role } = kernel;
  const mayBlock = before && role === "compute" && rules.forChange(name, "time")?.level !== "warn";
  return Object.entries(LEVELS).flatMap(([metric, usual]) => {
    if (!before && usual !== "fail") return [];
    const rule = rules.forChange(name, metric);
    const level = (before || rule?.level === "ignore" ? rule?.level : void 0) ?? (usual && (mayBlock ? usual : "warn"));
    const [was, now] = [before ? figure(before, metric) : 0, figure(kernel, metric)];
    const loss = describeQuantity(metric).worse === "lower" ? was - now : now - was;
    if (!level || level === "ignore" || !(loss > was * (rule?.threshold ?? 0))) return [];
    return finding("metric", name, level, { metric, before: was, after: now });
  });
}
function occupancyCauses(before, after) {
  const metric = { VGPRs: "vgprs", SGPRs: "sgprs", LDS: "ldsPerWorkgroup" }[after.occupancyLimit ?? ""];
  const figures = metric && { before: figure(before, metric), after: figure(after, metric) };
  return [{ metric: metric ?? "shape", text: `limited by ${after.occupancyLimit}`, ...figures }];
}
function judgeKernel(before, after, rules) {
  const findings = worseFigures(before, after, rules);
  const occupancy = findings.find(({ metric }) => metric === "occupancy");
  if (before && occupancy) occupancy.causes = occupancyCauses(before, after);
  if (!before) for (const each of findings) each.causes = [{ metric: "code", text: "a new kernel" }];
  if (!before?.code || !after.code) return findings;
  const { grave, lesser } = codeCauses(before.code, after.code);
  const causes = [...grave, ...lesser].filter(({ metric }) => !(metric in LEVELS));
  const last = findings.findLast(({ level }) => level === findings[0]?.level);
  if (last) last.causes.push(...causes);
  else if (causes[0] && rules.forChange(after.name, causes[0].metric)?.level !== "ignore") {
    const [{ metric, text }, ...others] = causes;
    return [{ ...finding("metric", after.name, "warn", causes[0]), causes: [{ metric, text }, ...others] }];
  }
  return findings;
}
function lostToRules(removed, names, rules) {
  const orphans = rules.without(names).filter(({ level, metric = "" }) => level === "fail" && metric in LEVELS);
  return removed.filter((name) => orphans.some((rule) => !rules.without([name]).includes(rule))).map((name) => finding("lost", name, "fail", { metric: "code", before: 1, after: 0 }));
}
function baselineOf(history, { environment: { target } }) {
  const build = history.findLast((each) => isBuild(each) && each.environment.target === target);
  const newest = history.at(-1);
  if (build || !newest) return { build, warnings: [] };
  const was = isBuild(newest) ? `a build for ${newest.environment.target}` : "a measurement";
  return {
    warnings: [`The baseline is ${was}, and this is a build for ${target}. Compare two builds for one target.`]
  };
}
function uncheckedRules({ rules = [] }, kernels) {
  const isKnown = (metric) => kernels.some((kernel) => metric in kernel.metrics);
  const named = rules.flatMap(
    ({ metric, min, max, level }) => level === "ignore" ? [] : metric ?? ((min ?? max) === void 0 ? [] : "time")
  );
  const unknown = [...new Set(named)].filter((metric) => !isKnown(metric));
  return unknown.length > 0 ? [`Machine code does not give ${unknown.join(", ")}, so rules on that were not checked.`] : [];
}
function compareBuilds(history, build, settings) {
  const { build: base, warnings } = baselineOf(history, build);
  const { kernels: newer, warnings: ownWarnings, ...candidate } = summarizeBuild(build);
  const { kernels: older = [], warnings: _, ...baseline } = base ? summarizeBuild(base) : {};
  const formerNames = pairBuilds(Object.entries(base?.code ?? {}), Object.entries(build.code ?? {}));
  const rules = new Rules(settings.rules, formerNames);
  const olderByName = new Map(older.map((kernel) => [kernel.name, kernel]));
  const unpaired = new Map(olderByName);
  const pairs = /* @__PURE__ */ new Map();
  const findings = [];
  const kernels = newer.map((after) => {
    const { name } = after;
    const before = formerNames.has(name) ? olderByName.get(formerNames.get(name)) : void 0;
    if (base && before) {
      unpaired.delete(before.name);
      pairs.set(name, [codeOf(base, before.name), codeOf(build, name)]);
    }
    findings.push(...missedBudgets(after, rules), ...base ? judgeKernel(before, after, rules) : []);
    const isSame = before?.code?.fingerprint === after.code?.fingerprint;
    return { name, status: base && !before ? "new" : isSame ? "unchanged" : "unjudged", before, after };
  });
  const names = newer.map(({ name }) => name);
  if (!settings.subset) findings.push(...lostToRules([...unpaired.keys()], names, rules));
  findings.sort((a, b) => Number(b.level === "fail") - Number(a.level === "fail"));
  const changes = codeChanges(pairs, findings);
  return {
    verdict: findings[0]?.level === "fail" ? "regression" : base ? "pass" : "no-baseline",
    findings,
    warnings: [
      ...ownWarnings,
      ...warnings,
      ...unpaired.size > older.length / 2 ? [MOSTLY_GONE] : [],
      ...missingCauses([...pairs.values()]),
      ...uncheckedRules(settings, newer),
      ...rules.unmatched(names)
    ],
    threshold: 0,
    baseline: base && { ...candidate, ...baseline, profiles: 1 },
    candidate,
    kernels: [
      ...kernels.map((kernel) => ({ ...kernel, ...changes.get(kernel.name) })),
      ...[...unpaired.values()].map((before) => ({ name: before.name, status: "removed", before }))
    ]
  };
}

// src/compare/compare.ts
function compare(history, profile, settings) {
  if (isBuild(profile)) return compareBuilds(history, profile, settings);
  const { verdict, findings, warnings, notes, failures, isSuite, sides, ...judgement } = judge(
    history,
    profile,
    settings
  );
  if (failures.length > 0) {
    const which = judgement.uncounted.length > 0 ? [namingUncounted(judgement.uncounted)] : [];
    throw new UserError([...failures, ...which, ...profile.warnings].join(" "));
  }
  const newest = history.at(-1);
  const baselineView = sides?.history.at(-1) ?? (newest && new ProfileView(newest));
  const baseline = baselineView && summarizer(baselineView);
  const candidate = summarizer(judgement.candidate);
  const listed2 = inOrder(
    sides && baseline ? judgedKernels(sides, judgement.kernels, baseline, candidate) : unjudgedKernels(baseline, candidate, settings.aliases),
    findings,
    [profile, baselineView?.profile].some((each) => each?.passes.length)
  );
  notes.push(...listed2.notes);
  const comparison = {
    verdict,
    findings,
    warnings,
    threshold: settings.threshold,
    notes: notes.length > 0 ? notes : void 0,
    detectable: settings.judge === "time" ? typicalDetectable(judgement.kernels) : void 0,
    loops: sides && mainLoops(sides, judgement.lapTimes),
    total: sides && !isSuite ? totalTime(sides) : void 0,
    suite: isSuite || void 0,
    baseline: baseline && { ...baseline.overview, profiles: sides?.history.length ?? 0 },
    candidate: candidate.overview,
    kernels: listed2.kernels
  };
  return sides ? withCodeEvidence(comparison, sides) : comparison;
}

export {
  compare
};
