import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/report/counter-columns.ts
var MOST_COUNTERS = 4e3;
function counterColumns(measured) {
  const names = /* @__PURE__ */ new Set();
  for (const each of measured) for (const name in each?.counters) names.add(name);
  if (names.size > MOST_COUNTERS) {
    throw new UserError(
      `There are ${names.size} different counters, and HTML and CSV hold at most ${MOST_COUNTERS}. Use the json format.`
    );
  }
  return [...names].sort();
}

export {
  counterColumns
};
