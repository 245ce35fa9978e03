import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { describeFailure, outputOf } from '../errors.ts';
import { bisectCommand } from './commands/bisect.ts';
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
import { pruneCommand } from './commands/prune.ts';
import { showCommand } from './commands/show.ts';
import { EXIT } from './exit-codes.ts';
import { type Streams, Terminal } from './terminal.ts';

const COMMANDS = [
  checkCommand,
  measureCommand,
  importCommand,
  showCommand,
  compareCommand,
  historyCommand,
  bisectCommand,
  pruneCommand,
  calibrateCommand,
  countersCommand,
  doctorCommand,
  initCommand,
  demoCommand,
];

/** Runs one command line and gives its exit code. Commander keeps what it parses, so each run builds its own commands. */
export async function run(args: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = new Command('rocprof-gate')
    .description(`${description}.`)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.write, writeErr: (text) => streams.stderr.write(text) });
  for (const command of COMMANDS) program.addCommand(command(terminal).copyInheritedSettings(program));

  try {
    await program.parseAsync(args, { from: 'user' });
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.pass : EXIT.error;
    terminal.progress(`rocprof-gate: ${describeFailure(error)}${outputOf(error)}`);
    return EXIT.error;
  }
}
