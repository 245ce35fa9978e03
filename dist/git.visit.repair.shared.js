import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Visitor
} from "./git.visit.journal.shared.js";
import {
  findCheckout
} from "./git.checkout.shared.js";

// src/git/visit/repair.ts
async function repairCheckout(folder, say, { trusted, expected } = {}) {
  const checkout = await findCheckout(folder, trusted);
  const visitor = checkout && await Visitor.of(checkout, say);
  if (!visitor?.journal.exists) return;
  const unlock = await visitor.lock();
  try {
    const [first] = visitor.journal.read().moves;
    if (!first) return;
    const { commit, branch } = await visitor.top.position();
    const isAway = commit === first.target && branch === void 0 && commit !== expected;
    if (!isAway && commit !== first.home) return visitor.journal.clear();
    await visitor.goHome();
    say(
      `An earlier run was killed while it had ${first.target.slice(0, 7)} checked out. The checkout is back at ${first.branch ?? first.home.slice(0, 7)}, and what is built may be of either.`
    );
  } finally {
    unlock();
  }
}
async function loadAfterRepair(load, say, workspace) {
  await repairCheckout(".", say, workspace);
  const settings = await load();
  if (settings.workingDirectory === void 0) return settings;
  await repairCheckout(settings.workingDirectory, say, workspace);
  return load();
}

export {
  repairCheckout,
  loadAfterRepair
};
