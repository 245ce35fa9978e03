#!/usr/bin/env node
import { cannotWrite, describeFailure } from '../errors.ts';
import { exitOnUncaught } from '../system/uncaught.ts';
import { EXIT } from './exit-codes.ts';
import { run } from './run.ts';

exitOnUncaught(EXIT.error, (error) => process.stderr.write(`rocprof-gate: ${describeFailure(error)}\n`));

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw cannotWrite('Standard output', error);
});

process.exitCode = await run(process.argv.slice(2), process);
