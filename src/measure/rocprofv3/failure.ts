// Why a command failed, in words, with a remedy and its last output.

import { UserError } from '../../errors.ts';
import { clip, terminalSafe } from '../../report/escape.ts';
import type { Finished } from '../processes/child.ts';

const LAST_LINES = 20;
const LINE_LENGTH = 300;

export const CANCELLED = 'The measurement was cancelled, so nothing was judged or recorded.';

const KNOWN_OUTPUT: [RegExp, string][] = [
  [
    /outside of valid rocprofiler configuration period/,
    "The workload brings its own ROCm, as the wheels from pytorch.org do. Use a PyTorch that was built against the installed ROCm, or AMD's own wheels with rocprofv3 set to theirs.",
  ],
  [
    /registered more than once|ROCPROFILER_REGISTER_LIBRARY is already set/,
    'Two ROCm installations were loaded at once. Set rocprofv3 to the one that the workload uses.',
  ],
  [
    /FileNotFoundError: \[Errno 2\]|: command not found/,
    'Check that the program is built, and its path from working-directory.',
  ],
  [
    /\/dev\/kfd|no ROCm-capable device|hipErrorNoDevice/,
    'It could not reach a GPU: "rocprof-gate doctor" names the remedy.',
  ],
];

/** What rocprofv3 logs on a healthy run. */
const PROFILER_CHATTER =
  /^[EWI]\d{4}(\d{4})? .*(Opened result file|simple_timer\.cpp|HSA version|\[rocprofv3\] (tool|output|'))|^\s*$/;

export function lastOutput({ tail }: Finished): string {
  const lines = terminalSafe(tail)
    .split('\n')
    .filter((line) => !PROFILER_CHATTER.test(line))
    .slice(-LAST_LINES)
    .map((line) => `| ${clip(line, LINE_LENGTH)}`);
  return lines.length > 0 ? `\nIts last output:\n${lines.join('\n')}` : '';
}

/** Completes "The workload …". */
export function endingOf({ ending, code, signal, timeoutMs }: Finished): string {
  if (ending === 'stopped') return 'was ended by a fatal error in rocprofv3';
  if (ending === 'timed out') return `was stopped at the timeout of ${Number((timeoutMs / 1000).toFixed(1))}s`;
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}

export function failureOf(subject: string, finished: Finished, remedy: string): UserError {
  if (finished.ending === 'cancelled') return new UserError(CANCELLED, lastOutput(finished));
  const advice =
    finished.ending === 'timed out'
      ? 'Raise timeout if it needs longer.'
      : (KNOWN_OUTPUT.find(([pattern]) => pattern.test(finished.tail))?.[1] ?? remedy);
  return new UserError(`${subject} ${endingOf(finished)}. ${advice}`, lastOutput(finished));
}
