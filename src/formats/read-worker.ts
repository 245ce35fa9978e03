// A thread that does the jobs that it is sent, one after another.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { describeFailure } from '../errors.ts';
import { buffersOf, type Reply, runJob } from './threads/jobs.ts';

for await (const [request] of parentPort ? on(parentPort, 'message') : []) {
  const reply: Reply = await runJob(request).then(
    (output) => ({ output }),
    (error) => ({ failure: describeFailure(error) }),
  );
  parentPort?.postMessage(reply, 'output' in reply ? buffersOf(request.name, reply.output) : []);
}
