// A thread that does the jobs that it is sent.
import { parentPort } from 'node:worker_threads';
import { describeFailure } from '../errors.ts';
import { type Reply, type Request, runJob } from './threads/jobs.ts';

parentPort?.on('message', async (request: Request) => {
  const { index } = request;
  const reply: Reply = await runJob(request).then(
    (output) => ({ index, output }),
    (error) => ({ index, failure: describeFailure(error) }),
  );
  parentPort?.postMessage(reply);
});
