/** A failure that the user can put right. Its message gives the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to show for a failure that ends the command: anything but a UserError is our fault and needs its stack. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError || !(error instanceof Error)) return messageOf(error);
  // Node's system errors, such as a full disk, already name their cause and path.
  if ('syscall' in error) return error.message;
  return `rocprof-gate hit a fault of its own. Please report it with this trace:\n${error.stack}`;
}
