import { Command } from 'commander';
import { kernelsOf } from '../../profile/kernels.ts';
import { addSettings, settingsOf } from '../options.ts';
import { checkOutput } from '../output.ts';
import type { Terminal } from '../terminal.ts';

async function importRuns(
  terminal: Terminal,
  paths: string[],
  { output, name }: { output: string; name?: string },
  command: Command,
) {
  const settings = await settingsOf(command);
  const [{ readRuns }, { writeProfileFile }] = await Promise.all([
    import('../../formats/read.ts'),
    import('../../formats/profile-file.ts'),
  ]);
  await checkOutput(output, paths, settings);
  const profile = await readRuns(paths, settings);
  writeProfileFile(output, { ...profile, workload: name ?? profile.workload ?? settings.name });
  const kernels = kernelsOf(profile).length || Object.keys(profile.code ?? {}).length;
  const written = `Wrote ${output} (runs: ${profile.runs.length}, counter passes: ${profile.passes.length}, kernels: ${kernels})`;
  for (const warning of profile.warnings) terminal.progress(`Warning: ${warning}`);
  terminal.progress(written);
}

export const importCommand = (terminal: Terminal) =>
  addSettings(new Command('import'), 'read')
    .summary('write a profile from existing profiler output')
    .description(
      'Reduces profiler output to a profile: a small JSON file that show, compare and the Action read. It takes ' +
        'every format that show does. Three or more runs let a later comparison see the noise.',
    )
    .argument('<path...>', 'a file or folder of profiler output; each is one run')
    .requiredOption('--output <file>', 'Where to write the profile.')
    .option('--name <name>', 'Names the workload in reports.')
    .addHelpText('after', '\nExample:\n  rocprof-gate import run1/ run2/ run3/ --output baseline.json')
    .action(importRuns.bind(undefined, terminal));
