import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  table
} from "./report.table.shared.js";
import {
  summaryDigest,
  usageTables
} from "./report.wording.summary.shared.js";
import {
  codeSummaryTables,
  resultDigests
} from "./report.wording.base.shared.js";
import {
  REMARK_MARKS,
  factsOf
} from "./report.wording.digest.shared.js";
import {
  plainText
} from "./report.phrase.shared.js";
import {
  formatInteger
} from "./report.numbers.shared.js";
import {
  oneLine,
  terminalSafe
} from "./report.escape.shared.js";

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
  const { remarks, leading, output, legend, notes } = digest;
  const remarkLines = remarks.slice(0, MOST_ROWS).map(({ level, phrase }) => `${REMARK_MARKS[level]} ${line(phrase)}`);
  return [
    [heading(digest), ...factsOf(digest).map(line)].join(" \xB7 "),
    remarkLines.slice(0, leading).join("\n"),
    ...[digest.table, ...moreTables].map(tableText),
    [...remarkLines.slice(leading), ...theRest(remarks.length)].join("\n"),
    output ?? "",
    [...legend, ...notes].map((note) => `${line(note)}.`).join("\n")
  ];
}
function resultsText(results) {
  const { headline, digests } = resultDigests(results);
  return paragraphs([headline ? heading(headline) : "", ...digests.flatMap((digest) => digestBlocks(digest))]);
}
function summaryText(summary) {
  const digest = summaryDigest(summary);
  return paragraphs(digestBlocks(digest, [...usageTables(summary), ...codeSummaryTables(digest.index)]));
}

export {
  resultsText,
  summaryText
};
