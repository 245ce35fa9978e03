// A simulated rocprofv3. examples/README.md says what it follows and how to choose its machine.
import { appendFileSync } from 'node:fs';
import { counterListing } from './counting.ts';
import { release } from './machine.ts';
import { helpText, parseCommandLine } from './options.ts';
import { profile } from './profile.ts';

function versionText(): string {
  const rocm = `${Math.floor(release / 100)}.${release % 100}.0`;
  const fields = { version: release === 700 ? '1.0.0' : '1.3.2', git_revision: 'simulated', rocm_version: rocm };
  return Object.entries(fields)
    .map(([key, value]) => `${key.padStart(20)}: ${value}`)
    .join('\n');
}

const words = process.argv.slice(2);
if (process.env.SIMULATOR_LOG) appendFileSync(process.env.SIMULATOR_LOG, `${JSON.stringify(words)}\n`);
const { options, application } = parseCommandLine(words);

if (options.has('--version')) console.log(versionText());
else if (options.has('--list-avail') || options.has('--list-metrics')) console.log(counterListing());
else if (options.has('--help') || application.length === 0) console.log(helpText());
else {
  const { code, signal } = await profile(options, application);
  process.exitCode = code ?? 1;
  // The real front end becomes the application, so it ends as that did.
  if (signal) process.kill(process.pid, signal);
}
