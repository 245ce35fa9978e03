import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  summaryDigest,
  usageTables
} from "./report.wording.summary.shared.js";
import {
  codeSummaryTables,
  resultDigests
} from "./report.wording.base.shared.js";
import {
  ACCEPT_LABEL
} from "./compare.base-evidence.shared.js";
import {
  REMARK_MARKS,
  factsOf,
  kernelAnchor,
  kernelId
} from "./report.wording.digest.shared.js";
import {
  deviceLabel,
  firstFew,
  joinPhrases
} from "./report.phrase.shared.js";
import {
  formatInteger,
  plural
} from "./report.numbers.shared.js";
import {
  clip,
  markdownBlock,
  markdownCode,
  markdownText
} from "./report.escape.shared.js";

// src/report/markdown-blocks.ts
var OPEN_ROWS = 10;
var OUTPUT_LINES = 40;
var markdownLink = (text, url) => `[${text}](<${url.replace(/[<>\\\s|]/g, encodeURIComponent)}>)`;
function inline(phrase, inTable = false, urlOf) {
  const spans = phrase.map((span) => {
    if (typeof span === "string") return markdownText(span, inTable);
    if ("strong" in span) return `**${span.strong}**`;
    const text = markdownCode(span.code, inTable);
    return urlOf && span.kernel !== void 0 ? markdownLink(text, urlOf(span.kernel)) : text;
  });
  return spans.join("");
}
var blocks = (...parts) => parts.filter(Boolean).join("\n\n");
var folded = (summary, body) => `<details><summary>${summary}</summary>

${body}

</details>`;
function headlineLine({ mark, title }, facts) {
  return inline(joinPhrases([[{ strong: `${mark} ${title}`.trim() }], ...facts], " \xB7 "));
}
function abridged(items, limit, render, urlOf) {
  const open = items.slice(0, Math.min(limit, OPEN_ROWS));
  const rest = items.slice(OPEN_ROWS, limit);
  const missing = items.length - open.length - rest.length;
  return blocks(
    open.length > 0 ? render(open, urlOf) : "",
    rest.length > 0 ? folded(`${formatInteger(rest.length)} more`, render(rest)) : "",
    missing > 0 ? `\u2026 and ${formatInteger(missing)} more in the full report.` : ""
  );
}
function tableBlock({ columns, rows }, limit, urlOf) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const header = [columns.map(({ title }) => title), columns.map(({ numeric }) => numeric ? "--:" : "---")];
  const render = (shown, linker) => {
    const cell = (phrase, place) => columns[place]?.numeric ? inline(phrase, true).replaceAll(" ", "\xA0") : inline(phrase, true, linker);
    return [...header, ...shown.map((row) => row.map(cell))].map(line).join("\n");
  };
  return abridged(rows, limit, render, urlOf);
}
function fullNames({ table, index }) {
  const spans = table.rows.slice(0, OPEN_ROWS).flat(2);
  const places = new Set(
    spans.flatMap((span) => typeof span === "object" && "code" in span ? span.kernel ?? [] : [])
  );
  const lines = [...places].flatMap((place) => {
    const short = index.shortNames[place] ?? "";
    const name = index.kernels[place]?.name ?? "";
    const evident = name === short || name.replace(/^void /, "").startsWith(`${short}(`);
    return evident ? [] : [`- ${markdownCode(short)} is ${markdownCode(clip(name, 6e3))}`];
  });
  return lines.length > 0 ? folded("Full kernel names", lines.join("\n")) : "";
}
function digestBlock(digest, room, closing = []) {
  const { reportUrl } = room;
  const urlOf = reportUrl ? (place) => `${reportUrl}#${kernelAnchor(kernelId(digest, place))}` : void 0;
  const remarkLines = (shown, linker) => shown.map(({ level, phrase }) => `${REMARK_MARKS[level]} ${inline(phrase, false, linker)}`).join("  \n");
  const [before, after] = [digest.remarks.slice(0, digest.leading), digest.remarks.slice(digest.leading)].map(
    (remarks) => abridged(remarks, room.rows, remarkLines, urlOf)
  );
  const lastLines = Math.min(room.rows, OUTPUT_LINES);
  const output = lastLines > 0 ? digest.output?.split("\n").slice(-lastLines) : void 0;
  return blocks(
    headlineLine(digest, factsOf(digest)),
    before,
    tableBlock(digest.table, room.rows, urlOf),
    after,
    output && markdownBlock(output.map((line) => clip(line, 500)).join("\n")),
    [...[...digest.legend, ...digest.notes].map((note) => inline(note)), ...closing].join(" \xB7 "),
    room.fullNames ? fullNames(digest) : ""
  );
}

// src/report/markdown.ts
var MOST_ROWS = 500;
var FEWEST_ROWS = 3;
function largest(most, fits) {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = low + high >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
function closingWords(digests, { links = [], pullRequest }) {
  const blocked = digests.some(({ outcome, result }) => outcome === "regression" && !result.recorded);
  return [
    ...links.map(({ label, url }) => markdownLink(markdownText(label), url)),
    ...pullRequest && blocked ? [`Intended? Add the label \`${ACCEPT_LABEL}\` and re-run.`] : []
  ];
}
function matrixBlock(headline, digests, count, room) {
  const devices = new Set(
    digests.map(({ result }) => result.comparison ? deviceLabel(result.comparison.candidate) : "")
  );
  devices.delete("");
  const shown = digests.slice(0, count);
  const isQuiet = ({ outcome, warnings }) => outcome === "pass" && warnings === 0;
  const quiet = shown.filter(isQuiet).map((digest) => digestBlock(digest, room));
  return blocks(
    headlineLine(headline, devices.size > 0 ? [firstFew([...devices], 6, (device) => [device])] : []),
    ...shown.filter((digest) => !isQuiet(digest)).map((digest) => digestBlock(digest, room)),
    quiet.length > 0 ? folded(`${plural(quiet.length, "workload")} passed`, blocks(...quiet)) : "",
    count < digests.length ? `\u2026 and ${plural(digests.length - count, "more workload")} in the full report.` : ""
  );
}
function resultsMarkdown(results, options) {
  const { headline, digests } = resultDigests(results);
  const closing = closingWords(digests, options);
  const render = (count2, size) => {
    const room = { ...size, reportUrl: options.reportUrl };
    const body = headline ? blocks(matrixBlock(headline, digests, count2, room), closing.join(" \xB7 ")) : blocks(...digests.map((digest) => digestBlock(digest, room, closing)));
    return `${body}
`;
  };
  const fits = (text) => Buffer.byteLength(text) <= options.limit;
  const count = largest(digests.length, (n) => fits(render(n, { rows: FEWEST_ROWS, fullNames: false }))) || 1;
  const rows = largest(MOST_ROWS, (n) => fits(render(count, { rows: n, fullNames: false })));
  const answer = headline ?? digests[0];
  const forms = [
    render(count, { rows, fullNames: true }),
    render(count, { rows, fullNames: false }),
    headlineLine(answer, [])
  ];
  return forms.find(fits) ?? "";
}
function summaryMarkdown(summary) {
  const digest = summaryDigest(summary);
  const tables = [...usageTables(summary), ...codeSummaryTables(digest.index)].map(
    (table) => tableBlock(table, MOST_ROWS)
  );
  return `${blocks(digestBlock(digest, { rows: MOST_ROWS, fullNames: true }), ...tables)}
`;
}

export {
  resultsMarkdown,
  summaryMarkdown
};
