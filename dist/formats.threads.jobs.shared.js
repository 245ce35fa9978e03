import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/threads/jobs.ts
var JOBS = {
  source: async (input) => (await import("./formats.read-source.js")).readSource(input),
  tableSlice: async (input) => (await import("./formats.parse.csv.slices.js")).readSlice(input),
  listSlice: async (input) => (await import("./formats.parse.json.slices.js")).readSlice(input),
  lineSlice: async (input) => (await import("./formats.parse.roctracer.lines.js")).readSlice(input),
  columns: async (input) => (await import("./formats.parse.sqlite.columns.js")).queryColumns(input)
};
var ARRAYS = {
  source: () => [],
  tableSlice: ({ tape }) => tape.pages,
  listSlice: (decoded) => decoded?.tape.pages ?? [],
  lineSlice: ({ tape }) => tape.pages,
  columns: ({ numbers }) => numbers
};
var buffersOf = (name, output) => ARRAYS[name](output).map(({ buffer }) => buffer);
var runJob = ({ name, input }) => JOBS[name](input);

export {
  buffersOf,
  runJob
};
