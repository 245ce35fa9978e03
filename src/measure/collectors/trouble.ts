// What an execution other than a timing run may take, and why it gave nothing. Its failure never costs the timings.
import { sumBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { NoKernels } from '../../formats/errors.ts';
import type { Profile } from '../../profile/profile.ts';
import { oneLine } from '../../report/escape.ts';
import type { Execution } from '../execute.ts';
import { succeeded } from '../processes/child.ts';
import { CANCELLED, endingOf } from '../rocprofv3/failure.ts';

const START_UP_MS = 20_000;
const TIMES_THE_RUN = 5;
/** Under counters each dispatch waits for the one before it, and for its counters to be read. */
const DISPATCH_MS = 10;

/** After this long it has hung, going by the timing runs. */
export function hangsAfterMs({ runs }: Profile): number {
  const limits = runs.map(
    ({ wallNs = 0, calls }) => (TIMES_THE_RUN * wallNs) / 1e6 + DISPATCH_MS * sumBy(calls, (count) => count),
  );
  return Math.ceil(START_UP_MS + Math.max(0, ...limits));
}

/** Completes "A counter pass …", or gives nothing if all went well. */
export function troubleWith({ finished, fatal, flaw }: Execution): string | undefined {
  if (finished.ending === 'cancelled') throw new UserError(CANCELLED);
  if (finished.ending === 'timed out')
    return `seemed to hang, and was given up after ${Math.round(finished.timeoutMs / 1000)}s.`;
  if (!succeeded(finished)) return `${endingOf(finished)}. ${fatal.reason ?? "The job's output has more."}`;
  return flaw && (flaw instanceof NoKernels ? 'recorded no kernel.' : `left unusable output: ${oneLine(flaw.message)}`);
}
