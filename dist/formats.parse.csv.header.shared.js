import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/parse/csv/header.ts
var DELIMITERS = [",", ";", "	"];
var MOST_LINES_ABOVE = 16;
var FEWEST_NAMES = 4;
var unquote = (cell) => cell.trim().replace(/^"(.*)"$/s, "$1");
var Header = class {
  constructor(names, layout) {
    this.names = names;
    this.layout = layout;
    this.keys = names.map((name) => name.toLowerCase().replaceAll(" ", "_"));
  }
  names;
  layout;
  keys;
  /** The column with the first of these lower-case names that exists, or -1. */
  find(...names) {
    return names.map((name) => this.keys.indexOf(name)).find((at) => at >= 0) ?? -1;
  }
  has(...names) {
    return this.find(...names) >= 0;
  }
  /** Each row by its lower-case column names. */
  named(cells) {
    return Object.fromEntries(this.keys.map((key, at) => [key, cells[at]]));
  }
};
function cellsOf(line) {
  const splits = DELIMITERS.map((delimiter2) => ({ names: line.split(delimiter2), delimiter: delimiter2 }));
  const { names, delimiter } = splits.reduce((best, each) => each.names.length > best.names.length ? each : best);
  return { names: names.map((name) => unquote(name).trim()), delimiter };
}
function headerOf(head, isAll) {
  const lineEnd = /^[^\n]*\r[^\r\n]/.test(head) ? "\r" : "\n";
  const lines = head.split(lineEnd, MOST_LINES_ABOVE);
  const isFilled = (line) => /[^\s,;"]/.test(line);
  const hasNames = (line) => cellsOf(line).names.filter((name) => /^[a-z]/i.test(name)).length >= FEWEST_NAMES;
  const wide = lines.findIndex(hasNames);
  const at = wide >= 0 ? wide : lines.findIndex(isFilled);
  if (at < 0 || lines.slice(0, at + 1).some((line) => line.includes("\0"))) return void 0;
  if (!isAll && !lines.slice(at + 1, -1).some(isFilled)) return void 0;
  const { names, delimiter } = cellsOf(lines[at] ?? "");
  return new Header(names, { delimiter, lineEnd, line: at + 1, firstRow: lines.slice(at + 1).find(isFilled) ?? "" });
}

export {
  unquote,
  Header,
  headerOf
};
