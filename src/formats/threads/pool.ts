import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { UserError } from '../../errors.ts';
import { type InputOf, type JobName, type OutputOf, type Reply, runJob } from './jobs.ts';

/** Left alone, V8 grows its young heap for as long as a file goes on. */
const HEAP = { maxYoungGenerationSizeMb: 12 };

export interface Sharing {
  /** This one included. */
  threads: number;
  /** Each other thread is given this many inputs at a time. */
  batch: number;
  /** The most outputs that may wait for their turn. */
  ahead: number;
}

/** For pieces of one file, which are short and many. */
export const inPieces = (threads: number): Sharing => ({ threads, batch: 3, ahead: 8 * threads });

/** Does a job for each input, and yields the outputs in order. This thread joins in whenever it would have to wait. */
export async function* inThreads<Name extends JobName>(
  name: Name,
  inputs: InputOf<Name>[],
  { threads, batch, ahead }: Sharing,
): AsyncGenerator<OutputOf<Name>> {
  const done = new Map<number, { output: unknown } | { error: unknown }>();
  let [started, yielded] = [0, 0];
  let wake = () => {};
  const mayStart = () => started < Math.min(inputs.length, yielded + ahead);
  const nextRequest = () => ({ name, input: inputs[started], index: started++ });

  const helpers = Array.from({ length: Math.min(threads, inputs.length) - 1 }, () => {
    const worker = new Worker(new URL('./read-worker.js', import.meta.url), { resourceLimits: HEAP });
    let busy = 0;
    const feed = () => {
      for (; busy < batch && mayStart(); busy++) worker.postMessage(nextRequest());
    };
    worker.on('message', (reply: Reply) => {
      done.set(reply.index, 'failure' in reply ? { error: new UserError(reply.failure) } : reply);
      busy--;
      feed();
      wake();
    });
    worker.on('error', (error) => {
      for (let index = yielded; index < inputs.length; index++) done.set(index, { error });
      wake();
    });
    return { worker, feed };
  });

  try {
    while (yielded < inputs.length) {
      const outcome = done.get(yielded);
      const own = !outcome && mayStart() && nextRequest();
      for (const { feed } of helpers) feed();
      if (outcome) {
        if ('error' in outcome) throw outcome.error;
        done.delete(yielded++);
        yield outcome.output as OutputOf<Name>;
      } else if (own) {
        const settled = runJob(own).then(
          (output) => ({ output }),
          (error) => ({ error }),
        );
        done.set(own.index, await settled);
      } else await new Promise<void>((resolve) => (wake = resolve));
      await setImmediate();
    }
  } finally {
    for (const { worker } of helpers) void worker.terminate();
  }
}
