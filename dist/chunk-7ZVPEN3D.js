import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/report/render.ts
var FORMATS = ["text", "markdown", "json", "html", "csv"];
var MARKDOWN_LIMIT = 65e3;
async function renderResults(results, format) {
  switch (format) {
    case "text":
      return (await import("./text-SMHKINNS.js")).resultsText(results);
    case "markdown":
      return (await import("./markdown-O3LZ5BSU.js")).resultsMarkdown(results, { limit: MARKDOWN_LIMIT });
    case "json":
      return (await import("./json-TXLX7TDO.js")).resultsJson(results);
    case "html":
      return (await import("./html-7HTQVP4P.js")).resultsHtml(results);
    case "csv":
      return (await import("./csv-ZD6GNYXQ.js")).resultsCsv(results);
  }
}
async function renderSummary(summary, format) {
  switch (format) {
    case "text":
      return (await import("./text-SMHKINNS.js")).summaryText(summary);
    case "markdown":
      return (await import("./markdown-O3LZ5BSU.js")).summaryMarkdown(summary);
    case "json":
      return (await import("./json-TXLX7TDO.js")).summaryJson(summary);
    case "html":
      return (await import("./html-7HTQVP4P.js")).summaryHtml(summary);
    case "csv":
      return (await import("./csv-ZD6GNYXQ.js")).summaryCsv(summary);
  }
}

export {
  FORMATS,
  renderResults,
  renderSummary
};
