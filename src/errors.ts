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

const FREE_SPACE = 'Free some space';
const REMEDIES: Record<string, string> = {
  ENOSPC: FREE_SPACE,
  EDQUOT: FREE_SPACE,
  EACCES: 'Check its permissions',
  EPERM: 'Check its permissions',
  EMFILE: 'Raise "ulimit -n"',
};

const remedyFor = (error: unknown) => REMEDIES[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];

export const isDiskFull = (error: unknown) => remedyFor(error) === FREE_SPACE;

/** Node's message without its code, system call and path, which may be that of a draft. */
const causeOf = (error: unknown) => /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);

/** `otherwise` is a second remedy, such as "set TMPDIR to another". */
export function cannotWrite(what: string, error: unknown, otherwise?: string): UserError {
  const remedy = `${remedyFor(error) ?? 'Check the path'}${otherwise ? `, or ${otherwise}` : ''}`;
  return new UserError(`${what} cannot be written (${causeOf(error)}). ${remedy}.`);
}

/** What to show for a failure that ends the command. One that is not the user's or the system's needs its stack. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError || !(error instanceof Error)) return messageOf(error);
  if (error.name === 'AbortError') return 'The job was cancelled, so nothing more was judged or recorded.';
  if (isDiskFull(error)) return `A disk is full (${error.message}). ${FREE_SPACE}, first in the temporary folder.`;
  const { path, syscall } = error as NodeJS.ErrnoException;
  if (path) return `${path} cannot be used (${causeOf(error)}). ${remedyFor(error) ?? 'Check the path'}.`;
  return syscall
    ? error.message
    : `rocprof-gate hit a fault of its own. Please report it with this trace:\n${error.stack}`;
}
