import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  findCheckout,
  pathInRepository
} from "./chunk-Q3E6BUB2.js";
import {
  Git,
  GitFailed
} from "./chunk-4GP5PQRM.js";
import {
  remoteConfig
} from "./chunk-JOEGXVFK.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/baselines/mirror.ts
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var OUTAGE = /error: (429|5\d\d)|HTTP (429|5\d\d)|timed out|too slow|reset by peer|early EOF|Empty reply|resolve host/i;
var RETRY_DELAYS_MS = [1e3, 3e3, 9e3];
var QUIET = [
  ["core.hooksPath", "/dev/null"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["push.gpgSign", "false"],
  ["safe.bareRepository", "all"]
];
var Mirror = class _Mirror extends Git {
  static async create(parent, remote) {
    const mirror = new _Mirror(mkdtempSync(join(parent, "git-")), [...remote, ...QUIET]);
    await mirror.text(["init", "--quiet", "--bare", "--template="]);
    return mirror;
  }
  /** Runs a command that talks to the remote, and waits out a rate limit or a short outage. */
  async remotely(args, input) {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.text(args, input);
      } catch (error) {
        const delay = RETRY_DELAYS_MS[attempt];
        if (delay === void 0 || !(error instanceof GitFailed && OUTAGE.test(error.message))) throw error;
        await sleep(delay);
      }
    }
  }
  /** A remote that allows no filters sends more, which is slower and no less right. */
  async fetch(refspecs, filter, depth) {
    const [before, after] = depth ? [[], [`--depth=${depth}`]] : [["-c", "fetch.negotiationAlgorithm=noop"], []];
    const options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", `--filter=${filter}`];
    await this.remotely([...before, "fetch", ...options, ...after, "--stdin", "origin"], `${refspecs.join("\n")}
`);
  }
  /** Fetches a branch and gives its newest commit, or nothing if the remote answers that it has no such branch. */
  async fetchBranch(branch, filter, depth) {
    try {
      await this.fetch([`+refs/heads/${branch}:refs/fetched`], filter, depth);
    } catch (error) {
      if (error instanceof GitFailed && /couldn't find remote ref/i.test(error.message)) return void 0;
      throw error;
    }
    return this.text(["rev-parse", "refs/fetched"]);
  }
  /** One request for them all, where git by itself would make one for each. */
  async contents(files) {
    await this.fetch([...new Set(files.map(({ blob }) => blob))], "blob:none");
    return super.contents(files);
  }
};

// src/baselines/repository.ts
var DEPTHS = [128, 1e4];
var Repository = class _Repository {
  constructor(checkout, remote, workDir) {
    this.checkout = checkout;
    this.remote = remote;
    this.workDir = workDir;
  }
  checkout;
  remote;
  workDir;
  source;
  fetchedDepths = /* @__PURE__ */ new Map();
  static async open(place) {
    const checkout = await findCheckout(place.folder, place.trusted);
    return new _Repository(checkout, await remoteConfig(checkout, place), place.workDir);
  }
  async newMirror() {
    if (this.remote) return Mirror.create(this.workDir, this.remote);
    throw new UserError(
      "This repository has no remote named origin. Add one, or keep baselines in the repository with baseline-dir."
    );
  }
  async fetched(commit, depth) {
    this.source ??= this.newMirror();
    const mirror = await this.source;
    if ((this.fetchedDepths.get(commit) ?? 0) >= depth) return mirror;
    await mirror.fetch([commit], "tree:0", depth).catch((error) => {
      if (!(error instanceof GitFailed)) throw error;
      const remedy = 'Give the job the permission "contents: read", or check out with more history.';
      throw new UserError(`The history of ${commit.slice(0, 7)} could not be fetched. ${remedy}
${error.message}`);
    });
    this.fetchedDepths.clear();
    this.fetchedDepths.set(commit, depth);
    return mirror;
  }
  /** A git directory in which this commit and its files can be read. */
  async holding(commit) {
    const local = this.checkout?.git;
    return local && await local.commitOf(commit) ? local : this.fetched(commit, DEPTHS[0]);
  }
  /** Of files of this commit. A partial clone, such as a sparse checkout, may list them and yet lack them. */
  async contents(commit, files) {
    const git = await this.holding(commit);
    return git.contents(files).catch(async (error) => {
      if (!(error instanceof GitFailed) || git instanceof Mirror) throw error;
      return (await this.fetched(commit, DEPTHS[0])).contents(files);
    });
  }
  /** The text of the first of these files that the commit has. */
  async fileText(commit, paths) {
    const files = await (await this.holding(commit)).files(commit, paths);
    const file = paths.map((path) => files.find((each) => each.path === path)).find(Boolean);
    return file && (await this.contents(commit, [file]))[0];
  }
  async headerOf(commit) {
    return (await (await this.holding(commit)).text(["cat-file", "commit", commit])).split("\n\n")[0] ?? "";
  }
  /** Read from the commit's own text, since a shallow clone hides its parents from everything else. */
  async parents(commit) {
    return (await this.headerOf(commit)).match(/(?<=^parent )\w+$/gm) ?? [];
  }
  /** In milliseconds. It cannot have been pushed any earlier. */
  async committedAt(commit) {
    return 1e3 * Number(/^committer .* (\d+) \S+$/m.exec(await this.headerOf(commit))?.[1]);
  }
  /** The commit and then its first parents, up to `count` in all. */
  async ancestors(commit, count) {
    const walk = ["rev-list", "--first-parent", `--max-count=${count}`];
    const local = (await this.checkout?.git.ask([...walk, commit, "--"]))?.split("\n") ?? [];
    const oldest = local.at(-1);
    const [next] = oldest === void 0 ? [commit] : local.length < count ? await this.parents(oldest) : [];
    if (next === void 0) return local;
    const rest = await (await this.fetched(next, count)).text([...walk, next, "--"]);
    return [...local, ...rest.split("\n")].slice(0, count);
  }
  async defaultBranch() {
    const local = this.checkout?.git;
    const known = await local?.ask(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
    if (known) return known.replace("refs/remotes/origin/", "");
    const advertised = this.remote && await (await this.newMirror()).ask(["ls-remote", "--symref", "origin", "HEAD"]);
    const named = advertised?.match(/^ref: refs\/heads\/(\S+)/)?.[1];
    if (named) return named;
    for (const usual of ["main", "master"]) if (await this.localTip(usual)) return usual;
    return void 0;
  }
  async localTip(branch) {
    const local = this.checkout?.git;
    return await local?.commitOf(`refs/remotes/origin/${branch}`) ?? await local?.commitOf(branch);
  }
  /** Where a commit left a branch, or any revision that the checkout knows. Nothing if they share no history. */
  async mergeBase(commit, branch) {
    const localTip = await this.localTip(branch);
    const local = localTip && await this.checkout?.git.ask(["merge-base", commit, localTip]);
    if (local || !this.remote) return local;
    for (const depth of DEPTHS) {
      const mirror = await this.fetched(commit, depth);
      const tip = await mirror.fetchBranch(branch, "tree:0", depth);
      this.fetchedDepths.clear();
      const base = tip && await mirror.ask(["merge-base", commit, tip]);
      if (base || !tip) return base;
    }
    return void 0;
  }
};

// src/baselines/layout.ts
import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 8);
}
var UNKNOWN = "0";
var NO_LEG = { job: UNKNOWN, inputs: UNKNOWN };
function safeName(text) {
  if (/^[a-z0-9][a-z0-9_-]{0,59}$/.test(text)) return text;
  const readable = text.replace(/[^A-Za-z0-9_]+/g, "-").replace(/^-|-$/g, "");
  return `${readable.slice(0, 60) || "x"}.${digest(text)}`;
}
function hasKey(record, key) {
  const stored = { ...key, workload: safeName(key.workload) };
  return isDeepStrictEqual(record, { ...record, ...stored });
}
function newRecordPath({ workload, environment, commit, leg, run, attempt }) {
  const time = (/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "");
  const name = [commit, time, leg.job, leg.inputs, run, attempt, randomBytes(4).toString("hex")].join("-");
  return `${safeName(workload)}/${environment}/${commit.slice(0, 2)}/${name}.json`;
}
var RECORD = /^([^/]+)\/([^/]+)\/\w\w\/([0-9a-f]{40,64})-(\w+)-(\w+)-(\w+)-(\w+)-(\w+)-\w+\.json$/;
function recordsAmong(files, prefix = "") {
  return files.flatMap((file) => {
    const parts = RECORD.exec(file.path.slice(prefix.length));
    if (!parts) return [];
    const [, workload = "", environment = "", commit = "", time = "", job = "", inputs = "", run = "", attempt = ""] = parts;
    return [{ ...file, workload, environment, commit, time, leg: { job, inputs }, run, attempt }];
  });
}

// src/baselines/branch-store.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var MARKER = {
  path: "rocprof-gate-baselines.md",
  text: "rocprof-gate keeps its baselines on this branch: one profile to a file, by workload, environment and commit.\n"
};
var MAX_RACES = 300;
var MAX_REFUSALS = 3;
async function fetchTip(mirror, branch) {
  const commit = await mirror.fetchBranch(branch, "blob:none", 1).catch((error) => {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'Check that git can reach origin and sign in. A workflow needs the permission "contents: read".';
    throw new UserError(`The baseline branch ${branch} could not be read. ${remedy}
${error.message}`);
  });
  const files = commit ? await mirror.files(commit) : [];
  if (files.length > 0 && !files.some(({ path }) => path === MARKER.path)) {
    throw new UserError(
      `The branch ${branch} holds other files than baselines. Set baseline-branch to a name that is not in use.`
    );
  }
  return { commit, files };
}
async function commitOnto(mirror, tip, record) {
  const data = (text) => `data ${Buffer.byteLength(text)}
${text}
`;
  const files = tip.files.length > 0 ? [record] : [MARKER, record];
  const stream = [
    "commit refs/outgoing\n",
    `committer rocprof-gate <rocprof-gate@invalid> ${Math.floor(Date.now() / 1e3)} +0000
`,
    data(`Record a baseline

${record.path}
`),
    tip.commit ? `from ${tip.commit}
` : "",
    ...files.map(({ path, text }) => `M 100644 inline ${path}
${data(text)}`)
  ];
  await mirror.text(["fast-import", "--quiet", "--force"], stream.join(""));
}
async function append(mirror, branch, record) {
  let tip = await fetchTip(mirror, branch);
  for (let races = 0, refusals = 0; ; ) {
    await commitOnto(mirror, tip, record);
    try {
      await mirror.remotely(["push", "--quiet", "--no-thin", "origin", `refs/outgoing:refs/heads/${branch}`]);
      return;
    } catch (error) {
      if (!(error instanceof GitFailed)) throw error;
      await sleep2(Math.random() * Math.min(100 * 2 ** (races + refusals), 3e3));
      const before = tip.commit;
      tip = await fetchTip(mirror, branch);
      if (tip.files.some(({ path }) => path === record.path)) return;
      if (tip.commit === before ? ++refusals < MAX_REFUSALS : ++races < MAX_RACES) continue;
      const remedy = 'Give the job the permission "contents: write", and exempt that branch from any branch rules.';
      throw new UserError(`The baseline could not be pushed to ${branch}. ${remedy}
${error.message}`);
    }
  }
}
async function openBranchStore(mirror, branch) {
  if (await mirror.ask(["check-ref-format", `refs/heads/${branch}`]) === void 0) {
    throw new UserError(`baseline-branch is "${branch}", which git does not allow as a branch name. Choose another.`);
  }
  return {
    place: `the branch ${branch}`,
    records: recordsAmong((await fetchTip(mirror, branch)).files),
    travelsWithCode: false,
    read: (records) => mirror.contents(records),
    add: (record) => append(mirror, branch, record)
  };
}

// src/baselines/directory-store.ts
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
function writeWhole(folder, { path, text }) {
  const file = join2(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, text);
  renameSync(`${file}.part`, file);
}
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
    read: async (records) => base ? repository.contents(base, records) : [],
    add: async (record) => {
      writeWhole(folder, record);
      return `The baseline was written under ${inside}/ and counts once it is committed: "git add" that folder, commit and push. In a workflow, do that in a later step, or the file goes with the workspace.`;
    }
  };
}

// src/baselines/open.ts
async function openStore(repository, { baselineBranch, baselineDir }, base) {
  if (baselineDir !== void 0) return openDirectoryStore(repository, baselineDir, base);
  return openBranchStore(await repository.newMirror(), baselineBranch);
}

export {
  DEPTHS,
  Repository,
  digest,
  UNKNOWN,
  NO_LEG,
  safeName,
  hasKey,
  newRecordPath,
  openStore
};
