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
function describeFailure(error) {
  if (error instanceof UserError || !(error instanceof Error)) return messageOf(error);
  if ("syscall" in error) return error.message;
  return `rocprof-gate hit a fault of its own. Please report it with this trace:
${error.stack}`;
}

export {
  UserError,
  outputOf,
  messageOf,
  describeFailure
};
