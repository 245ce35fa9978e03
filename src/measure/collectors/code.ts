// The machine code that ran, JIT kernels included: the runtime saves each code object that it loads in the first timing run.
import { type FSWatcher, readdirSync, renameSync, rmSync, statfsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../errors.ts';
import type { Execution } from '../execute.ts';
import type { MakeCollector, Rider } from './collector.ts';

/** The runtime splits its options at blanks and `=`, and crashes the program if the folder has one. */
const DUMP = `[[ $scratch == *[[:space:]=]* ]] ||
  export LOADER_OPTIONS_APPEND="\${LOADER_OPTIONS_APPEND:+$LOADER_OPTIONS_APPEND }-dump-code -dump-dir=$scratch"`;
const DUMPED = /^amdcode\d+\.hsaco$/;
/** The trace needs room more than the code does. */
const LEAST_FREE_BYTES = 2 ** 29;

function savedIn(scratch: string): string[] {
  const ranks = readdirSync(scratch, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const files = ranks.flatMap(({ name }) => readdirSync(join(scratch, name)).map((file) => join(scratch, name, file)));
  return files.filter((path) => path.endsWith('.hsaco'));
}

/** Each process numbers its files from 0, so those of one rank would overwrite each other. An open file can be renamed. */
async function keepingDumps<Result>(run: () => Promise<Result>, scratch: string): Promise<Result> {
  const watchers = new Map<string, FSWatcher>();
  let kept = 0;
  const keep = (folder: string, file: string) => {
    if (!DUMPED.test(file)) return;
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < LEAST_FREE_BYTES) rmSync(join(folder, file));
    else renameSync(join(folder, file), join(folder, `${kept++}.hsaco`));
  };
  const follow = (folder: string, appeared: (folder: string, name: string) => void) => {
    if (watchers.has(folder)) return;
    // A file may be gone again, and a host may have no watches left. Neither should cost the run.
    const trying = (act: () => void) => {
      try {
        act();
      } catch {}
    };
    trying(() => {
      const watcher = watch(folder, (_, name) => trying(() => appeared(folder, name ?? '')));
      watchers.set(
        folder,
        watcher.on('error', () => {}),
      );
      for (const name of readdirSync(folder)) appeared(folder, name);
    });
  };
  follow(scratch, (_, rank) => follow(join(scratch, rank), keep));
  try {
    return await run();
  } finally {
    for (const watcher of watchers.values()) watcher.close();
  }
}

export const code: MakeCollector = (side) => {
  let isWanted = true;
  const lacking = (why: string) =>
    side.say(side.about(`Some machine code was not captured, and the timings stand: ${why}`));

  async function read({ profile, scratch }: Execution): Promise<void> {
    if (!profile) return;
    isWanted = false;
    try {
      const saved = savedIn(scratch);
      if (saved.length === 0) return lacking(`the runtime saved none in ${scratch}.`);
      const { readLoaded } = await import('../../code/loaded.ts');
      const found = await readLoaded(saved, profile, (error) => lacking(error.message));
      if (Object.keys(found).length > 0) side.add({ code: found });
      for (const path of saved) rmSync(path);
      const isLeftOut = ({ kernel }: { kernel: string }) => kernel.includes('(') && !Object.hasOwn(found, kernel);
      const missed = profile.launches.find(isLeftOut)?.kernel.slice(0, 100);
      if (missed) lacking(`no symbol reads as ${missed}. C++ names need c++filt, which is in binutils.`);
    } catch (error) {
      lacking(messageOf(error));
    }
  }

  const rider: Rider = { exports: [DUMP], around: keepingDumps, read };
  return { rideAlong: (kind) => (kind === 'run' && isWanted ? rider : undefined) };
};
