/** A failure that the user can put right. Its message gives the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = 'UserError';

  constructor(
    message: string,
    /** The last that a user's command wrote. It may hold any secret, so it is for the terminal and never for a report. */
    readonly output = '',
  ) {
    super(message);
  }
}

export const outputOf = (error: unknown) => (error instanceof UserError ? error.output : '');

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
