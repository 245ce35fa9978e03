import { UserError } from '../errors.ts';

/** The profiler's output holds no dispatch, which a caller that ran the workload can explain better. */
export class NoKernels extends UserError {
  override name = 'NoKernels';
}

export function truncated(place: string): UserError {
  return new UserError(
    `${place}: the file is truncated, so some dispatches are missing. ` +
      'Check that the profiled program ended normally and that the disk had room, then copy or measure it again.',
  );
}
