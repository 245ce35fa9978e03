import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  baseName,
  numberedName,
  withoutTuning
} from "./profile.names.shared.js";

// src/profile/pattern.ts
function matchesWhole(pattern, text) {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === void 0) return pattern === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
var stable = (name) => numberedName(name)?.stem ?? withoutTuning(name);
function matchesPattern(pattern, kernelName) {
  const base = baseName(kernelName);
  const declared = kernelName.slice(Math.max(0, kernelName.indexOf(base)));
  const forms = [kernelName, declared, declared.split("(", 1)[0] ?? "", base, base.slice(base.lastIndexOf(":") + 1)];
  return forms.some((form) => matchesWhole(pattern, form)) || matchesWhole(stable(pattern), stable(kernelName));
}
function inRegion(region, range) {
  return range !== void 0 && matchesWhole(`*/${region}/*`, `/${range}/`);
}

export {
  matchesWhole,
  matchesPattern,
  inRegion
};
