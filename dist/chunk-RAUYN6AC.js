import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  table
} from "./chunk-DSWY6WOK.js";
import {
  REMARK_MARKS,
  factsOf,
  resultDigests,
  summaryDigest,
  usageTables
} from "./chunk-3OTB2CQH.js";
import {
  plainText,
  shortCommit
} from "./chunk-PP3ASTHY.js";
import {
  formatChange,
  formatInteger,
  formatValue,
  shortNames
} from "./chunk-ROSW4OMD.js";
import {
  oneLine,
  terminalSafe
} from "./chunk-VHGCD5Y3.js";

// src/report/text.ts
var MOST_ROWS = 50;
var line = (phrase) => oneLine(plainText(phrase));
var heading = ({ mark, title }) => `${mark} ${title}`.trim();
var paragraphs = (blocks) => `${terminalSafe(blocks.filter(Boolean).join("\n\n"))}
`;
function theRest(count) {
  return count > MOST_ROWS ? [`\u2026 and ${formatInteger(count - MOST_ROWS)} more, which the html, csv and json formats list`] : [];
}
function tableText({ columns, rows }) {
  if (rows.length === 0) return "";
  const shown = rows.slice(0, MOST_ROWS);
  const inColumns = (cells2) => cells2.filter((_, place) => !columns[place]?.prose);
  const figures = columns.flatMap(({ numeric }, place) => numeric ? [place] : []);
  const cells = [columns.map(({ title }) => title), ...shown.map((row) => row.map(plainText))];
  const [header, ...lines] = table(cells.map(inColumns), figures).split("\n");
  const proseOf = (row) => columns.flatMap(({ prose, title }, place) => prose ? `  ${title}: ${line(row[place] ?? [])}` : []);
  return [header, ...shown.flatMap((row, place) => [lines[place], ...proseOf(row)]), ...theRest(rows.length)].join(
    "\n"
  );
}
function digestBlocks(digest, moreTables = []) {
  const { remarks, output, notes } = digest;
  const remarkLines = remarks.slice(0, MOST_ROWS).map(({ level, phrase }) => `${REMARK_MARKS[level]} ${line(phrase)}`);
  return [
    [heading(digest), ...factsOf(digest).map(line)].join(" \xB7 "),
    ...[digest.table, ...moreTables].map(tableText),
    [...remarkLines, ...theRest(remarks.length)].join("\n"),
    output ?? "",
    notes.map((note) => `${line(note)}.`).join("\n")
  ];
}
function resultsText(results) {
  const { headline, digests } = resultDigests(results);
  return paragraphs([headline ? heading(headline) : "", ...digests.flatMap((digest) => digestBlocks(digest))]);
}
function summaryText(summary) {
  return paragraphs(digestBlocks(summaryDigest(summary), usageTables(summary)));
}
function seriesText(points) {
  let previous;
  const rows = points.map(({ commit, ns, step, outlier }, place) => {
    const change = previous ? formatChange(ns / previous - 1) : "";
    if (!outlier) previous = ns;
    const note = step ? "\u2190 step" : outlier ? "disturbed, left out" : "";
    return [commit ? shortCommit(commit) : `profile ${place + 1}`, formatValue(ns, "ns"), change, note];
  });
  return table([["Commit", "Time per call", "Change"], ...rows], [1, 2]);
}
function historyText(histories) {
  const names = shortNames(histories.map(({ kernel }) => kernel));
  return paragraphs(histories.map(({ points }, place) => `${names[place]}
${seriesText(points)}`));
}

export {
  resultsText,
  summaryText,
  historyText
};
