import { setTimeout as sleep } from 'node:timers/promises';

interface Retrying {
  /** Milliseconds to wait after this failure, or nothing to give up. `attempt` counts from 0. */
  delayAfter(error: unknown, attempt: number): number | undefined;
  signal?: AbortSignal;
}

/** Throws the last failure when `delayAfter` gives up, and the signal's reason as soon as it fires. */
export async function retry<Result>(
  work: (attempt: number) => Promise<Result>,
  { delayAfter, signal }: Retrying,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await work(attempt);
    } catch (error) {
      signal?.throwIfAborted();
      const delay = delayAfter(error, attempt);
      if (delay === undefined) throw error;
      await sleep(delay, undefined, { signal }).catch(() => {});
    }
  }
}
