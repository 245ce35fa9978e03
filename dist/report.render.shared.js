import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError
} from "./errors.shared.js";

// src/report/render.ts
var FORMATS = ["text", "markdown", "json", "html", "csv"];
var MARKDOWN_LIMIT = 65e3;
async function resultsAs(results, format) {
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
async function summaryAs(summary, format) {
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
function refuseTooLong(error) {
  if (!(error instanceof RangeError && /string length/i.test(error.message))) throw error;
  throw new UserError("The report would be past the limit of 512 MiB. Give a region, or collect fewer counters.");
}
var renderResults = (results, format) => resultsAs(results, format).catch(refuseTooLong);
var renderSummary = (summary, format) => summaryAs(summary, format).catch(refuseTooLong);

export {
  FORMATS,
  renderResults,
  renderSummary
};
