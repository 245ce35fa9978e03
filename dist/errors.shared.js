import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/errors.ts
var UserError = class extends Error {
  constructor(message, output = "") {
    super(message);
    this.output = output;
  }
  output;
  name = "UserError";
};
var outputOf = (error) => error instanceof UserError ? error.output : "";
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
var FREE_SPACE = "Free some space";
var REMEDIES = {
  ENOSPC: FREE_SPACE,
  EDQUOT: FREE_SPACE,
  EACCES: "Check its permissions",
  EPERM: "Check its permissions",
  EMFILE: 'Raise "ulimit -n"'
};
var remedyFor = (error) => REMEDIES[error?.code ?? ""];
var isDiskFull = (error) => remedyFor(error) === FREE_SPACE;
var causeOf = (error) => /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
function cannotWrite(what, error, otherwise) {
  const remedy = `${remedyFor(error) ?? "Check the path"}${otherwise ? `, or ${otherwise}` : ""}`;
  return new UserError(`${what} cannot be written (${causeOf(error)}). ${remedy}.`);
}
function describeFailure(error) {
  if (error instanceof UserError || !(error instanceof Error)) return messageOf(error);
  if (error.name === "AbortError") return "The job was cancelled, so nothing more was judged or recorded.";
  if (isDiskFull(error)) return `A disk is full (${error.message}). ${FREE_SPACE}, first in the temporary folder.`;
  const { path, syscall } = error;
  if (path) return `${path} cannot be used (${causeOf(error)}). ${remedyFor(error) ?? "Check the path"}.`;
  return syscall ? error.message : `rocprof-gate hit a fault of its own. Please report it with this trace:
${error.stack}`;
}

export {
  UserError,
  outputOf,
  messageOf,
  isDiskFull,
  cannotWrite,
  describeFailure
};
