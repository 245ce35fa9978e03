// A thread that reads the sources that it is sent.
import { parentPort } from 'node:worker_threads';
import { describeFailure } from '../errors.ts';
import type { TallyOptions } from './process-tally.ts';
import { readSource } from './read-source.ts';
import type { Reading } from './source-tally.ts';
import type { Source } from './sources.ts';

export type Request = { source: Source; options: TallyOptions };
export type Reply = { reading: Reading } | { failure: string };

parentPort?.on('message', async ({ source, options }: Request) => {
  const reply: Reply = await readSource(source, options).then(
    (reading) => ({ reading }),
    (error) => ({ failure: describeFailure(error) }),
  );
  parentPort?.postMessage(reply);
});
