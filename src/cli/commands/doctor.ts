import { Command } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { addSettings, settingsOf } from '../options.ts';
import type { Terminal } from '../terminal.ts';

const HELP = `
Run it in the checkout, as the user that runs the jobs. It runs no workload, pushes nothing, and exits with 2 if a
check fails.

Examples:
  rocprof-gate doctor
  rocprof-gate doctor --launcher "docker exec rocm" --output-dir /srv/shared`;

export const doctorCommand = (terminal: Terminal) =>
  addSettings(
    new Command('doctor')
      .summary('check that this runner can measure and record')
      .description('Checks rocprofv3, device access, the GPU, its counters, git and the token, and names each remedy.'),
    'workload',
    'baselines',
  )
    .addHelpText('after', HELP)
    .action(async (_options: unknown, command: Command) => {
      const { doctor } = await import('../../setup/doctor.ts');
      if (!(await doctor(await settingsOf(command), terminal.writeLine, terminal.progress)))
        terminal.exitCode = EXIT.error;
    });
