import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  shortDigest
} from "./digest.shared.js";

// src/report/wording/digest.ts
var REMARK_MARKS = { fail: "\u274C", unsure: "\u2754", warn: "\u26A0\uFE0F", info: "\u2139\uFE0F" };
var kernelId = ({ key, index }, place) => shortDigest(key, index.kernels[place]?.name ?? "");
var kernelAnchor = (id) => `kernel=${id}`;
var factsOf = ({ subject, facts }) => subject.length > 0 ? [subject, ...facts] : facts;

export {
  REMARK_MARKS,
  kernelId,
  kernelAnchor,
  factsOf
};
