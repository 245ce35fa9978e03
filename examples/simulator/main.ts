// A simulated rocprofv3. examples/README.md says what it follows and how to choose its machine.
import { appendFileSync } from 'node:fs';
import { counterListing } from './counting.ts';
import { faults, release, sdk } from './machine.ts';
import { helpText, parseCommandLine } from './options.ts';
import { profile } from './profile.ts';
import { samplingListing } from './sampling.ts';

function versionText(): string {
  const rocm = `${Math.floor(release / 100)}.${release % 100}.0`;
  const fields = { version: sdk, git_revision: 'simulated', rocm_version: rocm };
  return Object.entries(fields)
    .map(([key, value]) => `${key.padStart(20)}: ${value}`)
    .join('\n');
}

const words = process.argv.slice(2);
if (process.env.SIMULATOR_LOG) appendFileSync(process.env.SIMULATOR_LOG, `${JSON.stringify(words)}\n`);
const { options, application } = parseCommandLine(words);
const lists = options.has('--list-avail') || options.has('--list-metrics');

if (options.has('--version')) console.log(versionText());
else if (lists && faults.includes('listing-crash')) process.kill(process.pid, 'SIGSEGV');
else if (lists) console.log(counterListing() + samplingListing());
else if (options.has('--help') || application.length === 0) console.log(helpText());
else {
  const { code, signal } = await profile(options, application);
  process.exitCode = code ?? 1;
  // The real front end becomes the application, so it ends as that did.
  if (signal) process.kill(process.pid, signal);
}
