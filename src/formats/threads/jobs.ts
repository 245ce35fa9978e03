// The work that another thread can do. Each takes and gives plain data, and loads only its own code.
import type { TableSlice } from '../parse/csv/slices.ts';
import type { ListSlice } from '../parse/json/slices.ts';
import type { LineSlice } from '../parse/roctracer/lines.ts';
import type { ColumnQuery } from '../parse/sqlite/columns.ts';
import type { SourceJob } from '../read-source.ts';

const JOBS = {
  source: async (input: SourceJob) => (await import('../read-source.ts')).readSource(input),
  tableSlice: async (input: TableSlice) => (await import('../parse/csv/slices.ts')).readSlice(input),
  listSlice: async (input: ListSlice) => (await import('../parse/json/slices.ts')).readSlice(input),
  lineSlice: async (input: LineSlice) => (await import('../parse/roctracer/lines.ts')).readSlice(input),
  columns: async (input: ColumnQuery) => (await import('../parse/sqlite/columns.ts')).queryColumns(input),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** The large arrays of an output, which move to the other thread and are not copied. */
const ARRAYS: { [Name in JobName]: (output: OutputOf<Name>) => Float64Array[] } = {
  source: () => [],
  tableSlice: ({ tape }) => tape.pages,
  listSlice: (decoded) => decoded?.tape.pages ?? [],
  lineSlice: ({ tape }) => tape.pages,
  columns: ({ numbers }) => numbers,
};

export const buffersOf = (name: JobName, output: unknown) =>
  ARRAYS[name](output as never).map(({ buffer }) => buffer as ArrayBuffer);

export interface Request {
  name: JobName;
  input: unknown;
}
export type Reply = { output: unknown } | { failure: string };

export const runJob = ({ name, input }: Request): Promise<unknown> => JOBS[name](input as never);
