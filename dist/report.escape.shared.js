import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/report/escape.ts
var INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\p{Cs}\u2028\u2029]/gu;
var COLOUR = /\x1b\[[\d;]*m/g;
var UNUSUAL = /[^\n\t -~µ±·…→−]/;
function terminalSafe(text) {
  const visible = UNUSUAL.test(text) ? text.replace(COLOUR, "").replace(/\r\n?/g, "\n").replace(INVISIBLE, "\uFFFD") : text;
  return visible.replace(/##\[/g, "## [").replace(/(^|\n)([^\S\n]*):(?=:)/g, "$1$2: ");
}
var FIGURE = /^[\w.,%+−→µ]*(?: [\w.,%+−→µ]+){0,4}$/;
var oneLine = (text) => FIGURE.test(text) ? text : terminalSafe(text.replace(/\s\s+|[^\S ]/g, " "));
function inertJson(json) {
  return json.replaceAll("##[", "#\\u0023[").replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
function clip(text, length) {
  return text.length > length ? `${text.slice(0, length - 1)}\u2026` : text;
}
function fenceFor(text, shortest) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}
function markdownCode(text, inTable = false) {
  let line = oneLine(text).trim() || " ";
  if (inTable) line = line.replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function markdownBlock(text) {
  const lines = terminalSafe(text);
  const fence = fenceFor(lines, 3);
  return `${fence}text
${lines}
${fence}`;
}
var LIVE_WORD = /[@#$]|:\S|www\.|gh-\d|[\da-f]{7}/i;
function markdownText(text, inTable = false) {
  return oneLine(text).replace(
    /\S+/g,
    (word) => LIVE_WORD.test(word) ? markdownCode(word, inTable) : word.replace(/[\\`*_~<>[\]|&!]/g, "\\$&")
  );
}

export {
  terminalSafe,
  oneLine,
  inertJson,
  clip,
  markdownCode,
  markdownBlock,
  markdownText
};
