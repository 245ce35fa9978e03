// A thread that reads the sources that it is sent.
import { parentPort } from 'node:worker_threads';
import { describeFailure } from '../errors.ts';
import type { Source } from './discover/sources.ts';
import { readSource } from './read-source.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import type { Reading } from './tally/source-tally.ts';

export type Request = { source: Source; options: TallyOptions };
export type Reply = { reading: Reading } | { failure: string };

parentPort?.on('message', async ({ source, options }: Request) => {
  const reply: Reply = await readSource(source, options).then(
    (reading) => ({ reading }),
    (error) => ({ failure: describeFailure(error) }),
  );
  parentPort?.postMessage(reply);
});
