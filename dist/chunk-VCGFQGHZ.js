import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/report/render.ts
var FORMATS = ["text", "markdown", "json", "html", "csv"];
var MARKDOWN_LIMIT = 65e3;
async function renderResults(results, format) {
  switch (format) {
    case "text":
      return (await import("./text-L2HNJCIV.js")).resultsText(results);
    case "markdown":
      return (await import("./markdown-4VXKJC3O.js")).resultsMarkdown(results, { limit: MARKDOWN_LIMIT });
    case "json":
      return (await import("./json-TXLX7TDO.js")).resultsJson(results);
    case "html":
      return (await import("./html-4PDP75AD.js")).resultsHtml(results);
    case "csv":
      return (await import("./csv-WPDPWVKI.js")).resultsCsv(results);
  }
}
async function renderSummary(summary, format) {
  switch (format) {
    case "text":
      return (await import("./text-L2HNJCIV.js")).summaryText(summary);
    case "markdown":
      return (await import("./markdown-4VXKJC3O.js")).summaryMarkdown(summary);
    case "json":
      return (await import("./json-TXLX7TDO.js")).summaryJson(summary);
    case "html":
      return (await import("./html-4PDP75AD.js")).summaryHtml(summary);
    case "csv":
      return (await import("./csv-WPDPWVKI.js")).summaryCsv(summary);
  }
}

export {
  FORMATS,
  renderResults,
  renderSummary
};
