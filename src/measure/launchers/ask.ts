// Asks a question where the workload will run: through its launcher, in its container, on its hosts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { type Finished, succeeded } from '../processes/child.ts';
import { failureOf } from '../rocprofv3/failure.ts';
import type { Workspace } from '../workspace.ts';
import type { Workload } from './launcher.ts';

interface Answers {
  finished: Finished;
  /** The text of a file that the script wrote, or nothing. */
  answer(file: string): string;
  /** The host of each rank. */
  hosts: string[];
}

/** A launcher mixes its ranks' output, so only the first to arrive runs the script, which answers in files. */
export async function ask(workspace: Workspace, workload: Workload, script: string): Promise<Answers> {
  await workspace.locate();
  const name = `question-${readdirSync(workspace.shared).length}`;
  const folder = workspace.folder(name);
  const body = `cd ${quote(workspace.inside(folder))} && : >"$$@$HOSTNAME" || exit\nmkdir first 2>/dev/null || exit 0\n${script}\nexit 0`;
  const finished = await workspace.run(workload.through(workspace.script(name, body)));
  workspace.checkRoom();
  const has = (file: string) => existsSync(join(folder, file));

  if (!succeeded(finished) || !has('first')) {
    const remedy = `Check its options, and that every rank and container can write to ${workspace.shared}. If not, set output-dir to a folder that they all share.`;
    const subject = workload.through([]).length > 0 ? 'The launcher' : 'The query of rocprofv3';
    throw failureOf(subject, finished, remedy);
  }
  const answer = (file: string) => (has(file) ? readFileSync(join(folder, file), 'utf8') : '');
  return { finished, answer, hosts: readdirSync(folder).flatMap((file) => /^\d+@(.*)/.exec(file)?.[1] ?? []) };
}
