import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/report/render.ts
var FORMATS = ["text", "markdown", "json", "html", "csv"];
var MARKDOWN_LIMIT = 65e3;
async function renderResults(results, format) {
  switch (format) {
    case "text":
      return (await import("./report.text.js")).resultsText(results);
    case "markdown":
      return (await import("./report.markdown.js")).resultsMarkdown(results, { limit: MARKDOWN_LIMIT });
    case "json":
      return (await import("./report.json.js")).resultsJson(results);
    case "html":
      return (await import("./report.html.js")).resultsHtml(results);
    case "csv":
      return (await import("./report.csv.js")).resultsCsv(results);
  }
}
async function renderSummary(summary, format) {
  switch (format) {
    case "text":
      return (await import("./report.text.js")).summaryText(summary);
    case "markdown":
      return (await import("./report.markdown.js")).summaryMarkdown(summary);
    case "json":
      return (await import("./report.json.js")).summaryJson(summary);
    case "html":
      return (await import("./report.html.js")).summaryHtml(summary);
    case "csv":
      return (await import("./report.csv.js")).summaryCsv(summary);
  }
}

export {
  FORMATS,
  renderResults,
  renderSummary
};
