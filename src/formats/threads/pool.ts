// Spreads jobs over threads, and gives their outputs back in order.
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { UserError } from '../../errors.ts';
import { type InputOf, type JobName, type OutputOf, type Reply, type Request, runJob } from './jobs.ts';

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
export const inPieces = (threads: number): Sharing => ({ threads, batch: 3, ahead: 6 * threads });

type Outcome = { output: unknown } | { error: unknown };
type Settle = (outcome: Outcome) => void;

/** Another thread, which starts with its first job and answers in the order that it was asked. */
class Helper {
  readonly waiting: Settle[] = [];
  private worker?: Worker;

  run(request: Request, settle: Settle): void {
    this.worker ??= new Worker(new URL('./read-worker.js', import.meta.url), { resourceLimits: HEAP })
      .on('message', (reply: Reply) =>
        this.waiting.shift()?.('failure' in reply ? { error: new UserError(reply.failure) } : reply),
      )
      .on('error', (error) => {
        for (const each of this.waiting.splice(0)) each({ error });
      });
    this.waiting.push(settle);
    this.worker.postMessage(request);
  }

  stop(): void {
    void this.worker?.terminate();
  }
}

/** Does a job for each input. This thread takes the first, and another whenever it would have to wait. */
export async function* inThreads<Name extends JobName>(
  name: Name,
  inputs: Iterable<InputOf<Name>> | AsyncIterable<InputOf<Name>>,
  { threads, batch, ahead }: Sharing,
): AsyncGenerator<OutputOf<Name>> {
  const helpers = Array.from({ length: threads - 1 }, () => new Helper());
  const started: { outcome?: Outcome }[] = [];
  let [isFirst, isBusy] = [true, false];
  let wake = () => {};

  const runHere = async (request: Request, settle: Settle) => {
    isBusy = true;
    // The helpers are given their work first.
    await setImmediate();
    const outcome = await runJob(request).then(
      (output) => ({ output }),
      (error) => ({ error }),
    );
    isBusy = false;
    settle(outcome);
  };

  const tryToStart = (request: Request): boolean => {
    const least = Math.min(...helpers.map(({ waiting }) => waiting.length));
    const helper = isFirst || least >= batch ? undefined : helpers.find(({ waiting }) => waiting.length === least);
    if (started.length >= ahead || (!helper && (isBusy || started[0]?.outcome))) return false;
    const job: { outcome?: Outcome } = {};
    const settle: Settle = (outcome) => {
      job.outcome = outcome;
      wake();
    };
    isFirst = false;
    started.push(job);
    if (helper) helper.run(request, settle);
    else void runHere(request, settle);
    return true;
  };

  /** Yields the next output if it is ready, and otherwise waits until any job ends. */
  async function* step() {
    const outcome = started[0]?.outcome;
    if (!outcome) return await new Promise<void>((resolve) => (wake = resolve));
    if ('error' in outcome) throw outcome.error;
    started.shift();
    yield outcome.output as OutputOf<Name>;
    await setImmediate();
  }

  try {
    for await (const input of inputs) while (!tryToStart({ name, input })) yield* step();
    while (started.length > 0) yield* step();
  } finally {
    for (const helper of helpers) helper.stop();
  }
}
