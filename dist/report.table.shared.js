import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  oneLine,
  terminalSafe
} from "./report.escape.shared.js";

// src/report/table.ts
function table(rows, rightAligned = []) {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = [];
  for (const row of cells) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const pad = (cell, i) => cell[rightAligned.includes(i) ? "padStart" : "padEnd"](widths[i] ?? 0);
  return terminalSafe(cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n"));
}

export {
  table
};
