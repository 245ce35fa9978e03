import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  recordsAmong
} from "./baselines.layout.shared.js";
import {
  pathInRepository
} from "./git.checkout.shared.js";
import {
  GitFailed,
  retry,
  withoutPassword
} from "./git.batch.shared.js";
import {
  writeWhole
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/baselines/branch-store.ts
var MARKER = {
  path: "rocprof-gate-baselines.md",
  text: "rocprof-gate keeps its baselines on this branch: one profile to a file, by workload, environment and commit.\n"
};
var MAX_RACES = 300;
var MAX_REFUSALS = 3;
async function fetchTip(mirror, branch) {
  const commit2 = await mirror.fetchBranch(branch, "blob:none", 1).catch((error) => {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'Check that git can reach its remote and sign in. A workflow needs the permission "contents: read".';
    throw new UserError(`The baseline branch ${branch} could not be read. ${remedy}
${error.message}`);
  });
  const files = commit2 ? await mirror.files(commit2) : [];
  if (files.length > 0 && !files.some(({ path }) => path === MARKER.path)) {
    throw new UserError(
      `The branch ${branch} holds other files than baselines. Set baseline-branch to a name that is not in use.`
    );
  }
  return { commit: commit2, files };
}
var AUTHOR = "rocprof-gate <rocprof-gate@invalid>";
var data = (text) => `data ${Buffer.byteLength(text)}
${text}
`;
async function commit(mirror, message, parent, changes) {
  const header = `commit refs/outgoing
committer ${AUTHOR} ${Math.floor(Date.now() / 1e3)} +0000
${data(message)}`;
  const stream = [parent ? `${header}from ${parent}
` : `reset refs/outgoing
${header}`, ...changes];
  await mirror.text(["fast-import", "--quiet", "--force"], stream.join(""));
}
async function update(mirror, branch, prepare) {
  let before;
  let refusals = 0;
  let hasPushed = false;
  let refused;
  const push = async (attempt) => {
    const tip = await fetchTip(mirror, branch);
    const options = await prepare(tip);
    if (!options) return;
    if (refused && (tip.commit === before && ++refusals >= MAX_REFUSALS || attempt >= MAX_RACES)) {
      const remedy = 'Give the job the permission "contents: write", and exempt that branch from any branch rules.';
      throw new UserError(`The baselines could not be pushed to ${branch}. ${remedy}
${refused.message}`);
    }
    before = tip.commit;
    hasPushed = true;
    await mirror.remotely(["push", "--quiet", "--no-thin", ...options, "origin", `refs/outgoing:refs/heads/${branch}`]);
  };
  const delayAfter = (error, attempt) => {
    refused = error instanceof GitFailed ? error : void 0;
    return refused && Math.random() * Math.min(100 * 2 ** attempt, 3e3);
  };
  const { signal } = mirror.options;
  await retry(push, { delayAfter, signal }).catch((error) => {
    if (!(hasPushed && signal?.aborted)) throw error;
    throw new UserError(`The job was cancelled during its push to ${branch}, which the remote may still take.`);
  });
}
async function append(mirror, branch, record) {
  await update(mirror, branch, async (tip) => {
    if (tip.files.some(({ path }) => path === record.path)) return void 0;
    const files = tip.files.length > 0 ? [record] : [MARKER, record];
    const changes = files.map(({ path, text }) => `M 100644 inline ${path}
${data(text)}`);
    await commit(mirror, `Record a baseline

${record.path}
`, tip.commit, changes);
    return [];
  });
}
function remove(mirror, branch, records) {
  const paths = new Set(records.map(({ path }) => path));
  return update(mirror, branch, async (tip) => {
    const kept = tip.files.filter(({ path }) => !paths.has(path));
    if (kept.length === tip.files.length) return void 0;
    await mirror.fetchFiles(kept);
    const changes = kept.map(({ path, blob }) => `M 100644 ${blob} ${path}
`);
    await commit(mirror, "Prune the baselines\n", void 0, changes);
    return [`--force-with-lease=refs/heads/${branch}:${tip.commit}`];
  });
}
async function openBranchStore(mirror, branch, remote) {
  if (await mirror.ask(["check-ref-format", `refs/heads/${branch}`]) === void 0) {
    throw new UserError(`baseline-branch is "${branch}", which git does not allow as a branch name. Choose another.`);
  }
  return {
    place: `the branch ${branch}${remote === void 0 ? "" : ` of ${withoutPassword(remote)}`}`,
    records: recordsAmong((await fetchTip(mirror, branch)).files),
    travelsWithCode: false,
    read: (records, parse) => mirror.contents(records, parse),
    add: (record) => append(mirror, branch, record),
    remove: (records) => remove(mirror, branch, records)
  };
}

// src/baselines/directory-store.ts
import { rmSync } from "node:fs";
import { join } from "node:path";
async function openDirectoryStore(repository, folder, base) {
  const inside = pathInRepository(repository.checkout, folder);
  if (!inside) {
    throw new UserError(`baseline-dir is ${folder}. Name a folder inside the repository, such as "baselines".`);
  }
  const files = base ? await (await repository.holding(base)).files(base, [inside]) : [];
  return {
    place: `the folder ${inside}, as committed in the base`,
    records: recordsAmong(files, `${inside}/`),
    travelsWithCode: true,
    read: async (records, parse) => base ? repository.contents(base, records, parse) : [],
    remove: async (records) => {
      for (const { path } of records) rmSync(join(folder, path.slice(inside.length)), { force: true });
    },
    add: async (record) => {
      writeWhole(join(folder, record.path), record.text);
      return `The baseline was written under ${inside}/ and counts once it is committed: "git add" that folder, commit and push. In a workflow, do that in a later step, or the file goes with the workspace.`;
    }
  };
}

// src/baselines/open.ts
async function openStore(repository, { baselineBranch, baselineRemote, baselineDir }, base) {
  if (baselineDir !== void 0) return openDirectoryStore(repository, baselineDir, base);
  return openBranchStore(await repository.newMirror(baselineRemote), baselineBranch, baselineRemote);
}

export {
  openStore
};
