import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  entry
} from "./collections.shared.js";
import {
  remoteConfig,
  urlOf
} from "./git.remote.shared.js";
import {
  findCheckout
} from "./git.checkout.shared.js";
import {
  Git,
  GitFailed
} from "./git.batch.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/git/mirror.ts
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
var QUIET = [
  ["core.hooksPath", "/dev/null"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["push.gpgSign", "false"],
  ["safe.bareRepository", "all"]
];
var Mirror = class _Mirror extends Git {
  static async create(parent, remote, signal) {
    const mirror = new _Mirror(mkdtempSync(join(parent, "git-")), [...remote, ...QUIET], { signal });
    await mirror.text(["init", "--quiet", "--bare", "--template="]);
    return mirror;
  }
  /** The commit of each branch or tag that the remote has under these patterns, by its full name. */
  async advertised(...patterns) {
    const listing = await this.remotely(["ls-remote", "origin", ...patterns]);
    return new Map([...listing.matchAll(/^(\w+)\t(.+?)(?:\^\{\})?$/gm)].map(([, id = "", ref = ""]) => [ref, id]));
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
  fetchFiles(files) {
    return this.fetch([...new Set(files.map(({ blob }) => blob))], "blob:none");
  }
  async contents(files, parse) {
    await this.fetchFiles(files);
    return super.contents(files, parse);
  }
};

// src/git/repository.ts
var DEPTHS = [128, 1e4];
function commitsIn(log = "") {
  const entries = [...log.matchAll(/^commit (\w+)\n(\d+) ?([^\n]*)/gm)];
  return entries.map(([, id = "", time, subject = ""]) => ({ id, time: Number(time), subject }));
}
var Repository = class {
  constructor(checkout, access, home = "origin") {
    this.checkout = checkout;
    this.access = access;
    this.home = home;
  }
  checkout;
  access;
  home;
  source;
  local = /* @__PURE__ */ new Map();
  fetchedDepths = /* @__PURE__ */ new Map();
  remotes = /* @__PURE__ */ new Map();
  remote(name = this.home) {
    return entry(this.remotes, name, async () => {
      const url = await urlOf(name, this.checkout, this.access);
      return url === void 0 ? void 0 : remoteConfig(url, this.checkout, this.access);
    });
  }
  async newMirror(name) {
    const remote = await this.remote(name);
    if (remote) return Mirror.create(this.access.workDir, remote, this.access.signal);
    throw new UserError(
      "This repository has no remote named origin. Add one, or keep baselines in the repository with baseline-dir."
    );
  }
  mirror() {
    this.source ??= this.newMirror();
    return this.source;
  }
  /** Nothing if there is no remote or it cannot be reached, so that the checkout alone can answer. */
  async askRemote(question) {
    if (!await this.remote()) return void 0;
    return question(await this.mirror()).catch((error) => {
      if (!(error instanceof GitFailed)) throw error;
      return void 0;
    });
  }
  async fetched(commit, depth) {
    const mirror = await this.mirror();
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
  async checkoutWith(commit) {
    const local = this.checkout?.git;
    if (commit === this.checkout?.head) return local;
    return await entry(this.local, commit, async () => local?.commitOf(commit)) ? local : void 0;
  }
  /** A git directory in which this commit and its files can be read. */
  async holding(commit) {
    return await this.checkoutWith(commit) ?? this.fetched(commit, DEPTHS[0]);
  }
  /** Of files of this commit. A partial clone, such as a sparse checkout, may list them and yet lack them. */
  async contents(commit, files, parse) {
    const git = await this.holding(commit);
    return git.contents(files, parse).catch(async (error) => {
      if (!(error instanceof GitFailed) || git instanceof Mirror) throw error;
      return (await this.fetched(commit, DEPTHS[0])).contents(files, parse);
    });
  }
  /** The text of the first of these files that the commit has. */
  async fileText(commit, paths) {
    const files = await (await this.holding(commit)).files(commit, paths);
    const file = paths.map((path) => files.find((each) => each.path === path)).find(Boolean);
    return file && (await this.contents(commit, [file], (text) => text))[0];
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
  async log(commit, count) {
    const walk = ["rev-list", "--first-parent", "--format=%ct %s", `--max-count=${count}`];
    const local = commitsIn(await (await this.checkoutWith(commit))?.ask([...walk, commit, "--"]));
    const oldest = local.at(-1)?.id;
    const [next] = oldest === void 0 ? [commit] : local.length < count ? await this.parents(oldest) : [];
    if (next === void 0) return local;
    const rest = await (await this.fetched(next, count)).text([...walk, next, "--"]);
    return [...local, ...commitsIn(rest)].slice(0, count);
  }
  async ancestors(commit, count) {
    return (await this.log(commit, count)).map(({ id }) => id);
  }
  async defaultBranch() {
    const remoteBranches = `refs/remotes/${this.home}/`;
    const known = await this.checkout?.git.ask(["symbolic-ref", "--quiet", `${remoteBranches}HEAD`]);
    if (known) return known.replace(remoteBranches, "");
    const advertised = await this.askRemote((mirror) => mirror.text(["ls-remote", "--symref", "origin", "HEAD"]));
    const named = advertised?.match(/^ref: refs\/heads\/(\S+)/)?.[1];
    if (named) return named;
    for (const usual of ["main", "master"]) if (await this.localTip(usual)) return usual;
    return void 0;
  }
  /** Nothing if the remote does not answer. */
  hasBranch(branch) {
    return this.askRemote(async (mirror) => (await mirror.advertised(`refs/heads/${branch}`)).size > 0);
  }
  async localTip(branch) {
    const local = this.checkout?.git;
    return await local?.commitOf(`refs/remotes/${this.home}/${branch}`) ?? await local?.commitOf(branch);
  }
  /** The commit that a tag or a full id names. */
  async resolve(name) {
    const local = await this.checkout?.git.commitOf(name);
    if (local || /^[0-9a-f]{40,64}$/.test(name)) return local ?? name;
    const tag = `refs/tags/${name}`;
    return (await (await this.mirror()).advertised(tag, `${tag}^{}`)).get(tag);
  }
  /**
   * Where a commit left a branch, or any revision that the checkout knows. Nothing if they share no history. The remote
   * says where the branch is, since a workspace that is used again may remember it from long ago.
   */
  async mergeBase(commit, branch) {
    const local = this.checkout?.git;
    const ref = `refs/heads/${branch}`;
    const tip = (await this.askRemote((mirror) => mirror.advertised(ref)))?.get(ref) ?? await this.localTip(branch);
    if (tip === void 0) return void 0;
    const known = await local?.ask(["merge-base", commit, tip]);
    if (known || !await this.remote()) return known;
    for (const depth of DEPTHS) {
      const own = new Set(await this.pastOf(commit, depth));
      const base = (await this.pastOf(tip, depth)).find((each) => own.has(each));
      if (base) return base;
    }
    return void 0;
  }
  /** The commit and its ancestors through every parent, children first. */
  async pastOf(commit, depth) {
    const walk = ["rev-list", "--topo-order", commit, "--"];
    const local = this.checkout?.git;
    const listed = await local?.ask(walk);
    const isWhole = listed && await local?.ask(["rev-parse", "--is-shallow-repository"]) === "false";
    const fetching = isWhole ? void 0 : this.fetched(commit, depth);
    const mirror = await (listed ? fetching?.catch(() => void 0) : fetching);
    return (await mirror?.text(walk) ?? listed ?? "").split("\n");
  }
};

// src/git/local-repository.ts
async function openLocalRepository(settings, { workDir, signal }) {
  const server = process.env.GITHUB_SERVER_URL || "https://github.com";
  const checkout = await findCheckout(settings.workingDirectory ?? ".");
  const at = (remote) => new Repository(checkout, { workDir, signal, server, token: settings.githubToken }, remote);
  const remotes = (await checkout?.git.text(["remote"]))?.split("\n").filter(Boolean) ?? [];
  if (remotes.length < 2) return at(remotes[0]);
  const inOrder = new Set(["upstream", "origin", ...remotes].filter((name) => remotes.includes(name)));
  for (const repository of [...inOrder].map(at)) {
    if (await repository.hasBranch(settings.baselineBranch)) return repository;
  }
  return at();
}
function requireCheckout({ checkout }) {
  if (checkout) return checkout;
  throw new UserError(
    'Baselines belong to commits, and this is not a git checkout with one. Run this in one, or use "measure" and "compare".'
  );
}

export {
  DEPTHS,
  Repository,
  openLocalRepository,
  requireCheckout
};
