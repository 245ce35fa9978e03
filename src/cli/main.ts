#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { describeFailure, outputOf } from '../errors.ts';
import { calibrateCommand } from './commands/calibrate.ts';
import { checkCommand } from './commands/check.ts';
import { compareCommand } from './commands/compare.ts';
import { countersCommand } from './commands/counters.ts';
import { demoCommand } from './commands/demo.ts';
import { doctorCommand } from './commands/doctor.ts';
import { historyCommand } from './commands/history.ts';
import { importCommand } from './commands/import.ts';
import { initCommand } from './commands/init.ts';
import { measureCommand } from './commands/measure.ts';
import { showCommand } from './commands/show.ts';
import { EXIT } from './exit-codes.ts';
import { progress } from './progress.ts';

const program = new Command('rocprof-gate').description(`${description}.`).version(version).exitOverride();
for (const command of [
  checkCommand,
  measureCommand,
  importCommand,
  showCommand,
  compareCommand,
  historyCommand,
  calibrateCommand,
  countersCommand,
  doctorCommand,
  initCommand,
  demoCommand,
]) {
  program.addCommand(command.exitOverride());
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) progress(`rocprof-gate: ${describeFailure(error)}${outputOf(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.pass : EXIT.error;
}
