import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/threads/jobs.ts
var JOBS = {
  source: async (input) => (await import("./formats.read-source.js")).readSource(input),
  tableSlice: async (input) => (await import("./formats.parse.csv.slices.js")).readSlice(input),
  columns: async (input) => (await import("./formats.parse.sqlite.columns.js")).queryColumns(input)
};
var runJob = ({ name, input }) => JOBS[name](input);

export {
  runJob
};
