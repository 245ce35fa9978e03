import { findCheckout } from '../checkout.ts';
import { Visitor } from './visitor.ts';

type Say = (line: string) => void;

/** What a workflow knows of its checkout. */
interface Workspace {
  trusted?: string;
  /** The commit that it asked for. If that is checked out, all is as it should be. */
  expected?: string;
}

/** Puts back a checkout that a killed run left at another commit, or waits for a live run to do so. */
export async function repairCheckout(folder: string, say: Say, { trusted, expected }: Workspace = {}): Promise<void> {
  const checkout = await findCheckout(folder, trusted);
  const visitor = checkout && (await Visitor.of(checkout, say));
  if (!visitor?.journal.exists) return;
  const unlock = await visitor.lock();
  try {
    const [first] = visitor.journal.read().moves;
    if (!first) return;
    const { commit, branch } = await visitor.top.position();
    const isAway = commit === first.target && branch === undefined && commit !== expected;
    if (!isAway && commit !== first.home) return visitor.journal.clear();
    await visitor.goHome();
    say(
      `An earlier run was killed while it had ${first.target.slice(0, 7)} checked out. The checkout is back at ${first.branch ?? first.home.slice(0, 7)}, and what is built may be of either.`,
    );
  } finally {
    unlock();
  }
}

/** The settings file is in the checkout, and may in turn name another checkout. */
export async function loadAfterRepair<Settings extends { workingDirectory?: string }>(
  load: () => Promise<Settings>,
  say: Say,
  workspace?: Workspace,
): Promise<Settings> {
  await repairCheckout('.', say, workspace);
  const settings = await load();
  if (settings.workingDirectory === undefined) return settings;
  await repairCheckout(settings.workingDirectory, say, workspace);
  return load();
}
