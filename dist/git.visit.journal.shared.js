import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  lockFile
} from "./system.lock.shared.js";
import {
  GIVE_UP_IF_STALLED,
  tokenConfig
} from "./git.remote.shared.js";
import {
  changedFiles
} from "./git.checkout.shared.js";
import {
  Git,
  GitFailed
} from "./git.batch.shared.js";
import {
  array,
  boolean,
  object,
  optional,
  parse,
  string
} from "./valibot.dist.index.shared.js";
import {
  makeFolder,
  writeWhole
} from "./system.files.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/git/visit/visitor.ts
import { existsSync as existsSync4, readdirSync } from "node:fs";
import { join as join4 } from "node:path";

// src/git/visit/journal.ts
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
var moveSchema = object({
  /** From the top of the checkout: empty for the checkout itself, or a submodule's path. */
  path: string(),
  branch: optional(string()),
  home: string(),
  target: string(),
  /** Until then, any file in which the two commits differ may be of either, or missing. */
  arrived: boolean()
});
var entriesSchema = object({
  /** Each repository comes before its submodules. */
  moves: array(moveSchema),
  /** Submodules that only the visited commit has, each with the path of the repository that holds it. */
  added: array(object({ parent: string(), path: string() }))
});
var Journal = class {
  file;
  constructor(folder) {
    this.file = join(folder, "visit.json");
  }
  get exists() {
    return existsSync(this.file);
  }
  read() {
    if (!this.exists) return { moves: [], added: [] };
    try {
      return parse(entriesSchema, JSON.parse(readFileSync(this.file, "utf8")));
    } catch {
      throw new UserError(
        `An earlier run may have left another commit checked out, and its record is damaged. Switch to your branch, run "git submodule update --recursive", and delete ${this.file}.`
      );
    }
  }
  update(change) {
    const entries = this.read();
    change(entries);
    writeWhole(this.file, JSON.stringify(entries));
  }
  clear() {
    rmSync(this.file, { force: true });
  }
};

// src/git/visit/obstacles.ts
import { existsSync as existsSync2, lstatSync } from "node:fs";
import { join as join2 } from "node:path";
var kindOf = (mode) => mode === "000000" ? "absent" : mode === "160000" ? "submodule" : "file";
var isPopulated = (folder) => existsSync2(join2(folder, ".git"));
async function differences(git, from, to) {
  const listing = await git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  const entries = [...listing.matchAll(/:(\d+) (\d+) [^\0]*\0([^\0]+)\0/g)];
  return entries.map(([, before, after, path = ""]) => ({ path, from: kindOf(before), to: kindOf(after) }));
}
async function listFiles(git, ...options) {
  return (await git.text(["ls-files", "-z", ...options])).split("\0").filter(Boolean);
}
async function inPlaceOf(git, { path, to }, leaving) {
  const parts = path.split("/");
  for (let length = 1; length <= parts.length; length++) {
    const part = parts.slice(0, length).join("/");
    if (leaving.get(part) === "file") return [];
    const stats = lstatSync(join2(git.folder, part), { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) return [part];
    if (leaving.get(part) === "submodule" && isPopulated(join2(git.folder, part))) return [part];
  }
  if (to !== "file") return [];
  const submodules = [...leaving].filter(([each, kind]) => kind === "submodule" && each.startsWith(`${path}/`));
  const populated = submodules.map(([each]) => each).filter((each) => isPopulated(join2(git.folder, each)));
  return [...populated, ...await listFiles(git, "--others", "--", path)];
}
async function obstacles(git, toMake) {
  const edited = new Set(await changedFiles({ git }));
  const leaving = new Map(toMake.map(({ path, from }) => [path, from]));
  const found = /* @__PURE__ */ new Set();
  for (const difference of toMake) {
    const { path, from, to } = difference;
    if (from === "file" && edited.has(path)) found.add(path);
    if (from === "file" || to === "absent" || from === to) continue;
    for (const each of await inPlaceOf(git, difference, leaving)) found.add(each);
  }
  return [...found];
}

// src/git/visit/work-tree.ts
import { existsSync as existsSync3, lstatSync as lstatSync2, renameSync } from "node:fs";
import { dirname, join as join3 } from "node:path";
var QUIET = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", ""],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["submodule.recurse", "false"]
];
var nulEnded = (paths) => paths.map((path) => `${path}\0`).join("");
var WorkTree = class _WorkTree {
  constructor(checkout, access, path = "") {
    this.checkout = checkout;
    this.access = access;
    this.path = path;
    const folder = join3(checkout.git.folder, path);
    const isTrusted = checkout.trust.length > 0;
    const trust = isTrusted ? [["safe.directory", folder]] : [];
    this.config = [...trust, ...access ? tokenConfig(access) : [], ...GIVE_UP_IF_STALLED, ...QUIET];
    this.git = new Git(folder, this.config, { isTop: isTrusted });
  }
  checkout;
  access;
  path;
  git;
  config;
  at(path) {
    return new _WorkTree(this.checkout, this.access, path);
  }
  async position() {
    const [commit = "", ref = ""] = (await this.git.text(["rev-parse", "HEAD", "--symbolic-full-name", "HEAD"])).split(
      "\n"
    );
    return { commit, branch: /^refs\/heads\/(.*)/.exec(ref)?.[1] };
  }
  /** A cancel may end a fetch, but never a switch. */
  cancellable(signal) {
    return new Git(this.git.folder, this.config, { ...this.git.options, signal });
  }
  /** Gets the commit if it is missing, and in a shallow clone nothing else. */
  async fetch(commit, signal) {
    if (await this.git.ask(["-c", "protocol.allow=never", "cat-file", "-e", commit]) !== void 0) return;
    const depth = await this.git.text(["rev-parse", "--is-shallow-repository"]) === "true" ? ["--depth=1"] : [];
    const options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", ...depth];
    await this.cancellable(signal).remotely(["fetch", ...options, "origin", commit]);
  }
  async submodules(commit) {
    const listing = await this.git.text(["ls-tree", "-r", "-d", "-z", commit]);
    const entries = [...listing.matchAll(/\d+ commit (\w+)\t([^\0]+)\0/g)];
    return new Map(entries.map(([, id = "", path = ""]) => [path, id]));
  }
  async switchTo(commit, branch) {
    const { folder } = this.git;
    const git = new Git(existsSync3(process.cwd()) ? process.cwd() : folder, this.config);
    const place = [`--git-dir=${join3(folder, ".git")}`, `--work-tree=${folder}`];
    const where = branch === void 0 ? ["--detach", commit] : ["--no-guess", "--ignore-other-worktrees", branch];
    await git.text([...place, "switch", "--quiet", "--no-overwrite-ignore", ...where]);
  }
  /** Moves files to the same paths under `aside`. */
  setAside(paths, aside) {
    for (const path of paths) {
      const [from, to] = [join3(this.git.folder, path), join3(aside, this.path, path)];
      if (!lstatSync2(from, { throwIfNoEntry: false })) continue;
      makeFolder(dirname(to));
      renameSync(from, to);
    }
  }
  /** Undoes a move, however far it got. A repository that someone has since put elsewhere is left there. */
  async undo({ home, branch, target, arrived }, aside) {
    const now = await this.position();
    const isAway = now.commit === target && now.branch === void 0;
    if (!isAway && (arrived || now.commit !== home)) return;
    const touched = await differences(this.git, now.commit, isAway ? home : target);
    const paths = new Set(touched.map(({ path }) => path));
    this.setAside(await obstacles(this.git, touched), aside);
    const staged = (await changedFiles(this)).filter((path) => paths.has(path));
    const reset = ["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"];
    if (staged.length > 0) await this.git.text(reset, nulEnded(staged));
    if (isAway) await this.switchTo(home, branch);
    const missing = (await listFiles(this.git, "--deleted")).filter((path) => paths.has(path));
    if (missing.length > 0) await this.git.text(["checkout-index", "--index", "-z", "--stdin"], nulEnded(missing));
  }
};

// src/git/visit/visitor.ts
var Visitor = class _Visitor {
  constructor(top, folder, say) {
    this.top = top;
    this.folder = folder;
    this.say = say;
    this.journal = new Journal(folder);
  }
  top;
  folder;
  say;
  journal;
  static async of(checkout, say, access) {
    const folder = join4(await checkout.git.text(["rev-parse", "--absolute-git-dir"]), "rocprof-gate");
    return new _Visitor(new WorkTree(checkout, access), folder, say);
  }
  /** Keeps other runs from switching or building in this checkout. Resolves to the function that lets them. */
  async lock(signal = new AbortController().signal) {
    const onWait = () => this.say("Waiting for another run to finish with this checkout.");
    try {
      makeFolder(this.folder);
      return await lockFile(join4(this.folder, "lock"), { signal, onWait });
    } catch (error) {
      if (signal.aborted) throw error;
      this.say(`Other runs are not kept out of this checkout: ${messageOf(error)}`);
      return () => {
      };
    }
  }
  /** Runs `body` with the commit checked out, submodules and all. */
  async visit(commit, body, signal) {
    try {
      await this.move(this.top, commit, signal);
      return await body();
    } finally {
      await this.goHome();
    }
  }
  async move(tree, target, signal) {
    const { commit: home, branch } = await tree.position();
    if (home === target) return;
    await tree.fetch(target, signal);
    const [obstacle] = await obstacles(tree.git, await differences(tree.git, home, target));
    if (obstacle !== void 0) throw new UserError(`Switching would overwrite ${join4(tree.path, obstacle)}.`);
    const move = { path: tree.path, branch, home, target, arrived: false };
    this.journal.update(({ moves }) => moves.push(move));
    await tree.switchTo(target);
    this.journal.update(({ moves }) => moves.splice(-1, 1, { ...move, arrived: true }));
    const atHome = await tree.submodules(home);
    for (const [path, commit] of await tree.submodules(target)) {
      const submodule = tree.at(join4(tree.path, path));
      const { folder } = submodule.git;
      if (isPopulated(folder)) await this.move(submodule, commit, signal);
      else if (!atHome.has(path) && existsSync4(folder) && readdirSync(folder).length === 0)
        await this.add(tree, path, signal);
    }
  }
  async add(parent, path, signal) {
    this.journal.update(({ added }) => added.push({ parent: parent.path, path }));
    const update = ["submodule", "--quiet", "update", "--init", "--recursive", "--checkout", "--", path];
    await parent.cancellable(signal).text(update).catch((error) => {
      if (!(error instanceof GitFailed)) throw error;
      this.say(`The submodule ${path} could not be fetched: ${error.message}`);
    });
  }
  /** Undoes all that the journal holds. Whatever has appeared in the way is kept in the git directory. */
  async goHome() {
    const { moves, added } = this.journal.read();
    const [first] = moves;
    if (!first) return;
    const aside = join4(this.folder, `set-aside-${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "")}`);
    try {
      for (const { parent, path } of added) await this.remove(this.top.at(parent), path, aside);
      for (const move of moves) {
        const tree = this.top.at(move.path);
        if (isPopulated(tree.git.folder)) await tree.undo(move, aside);
      }
      this.journal.clear();
    } catch (error) {
      const command = `git switch ${first.branch ?? `--detach ${first.home}`}`;
      throw new UserError(
        `The checkout could not be put back, and may still be at ${first.target.slice(0, 7)}. Run this again, or "${command}" and "git submodule update --recursive".
${messageOf(error)}`
      );
    } finally {
      if (existsSync4(aside)) this.say(`Files that were in the way of switching back are kept in ${aside}.`);
    }
  }
  async remove(parent, path, aside) {
    const submodule = parent.at(join4(parent.path, path));
    if (isPopulated(submodule.git.folder)) submodule.setAside(await changedFiles(submodule), aside);
    await parent.git.ask(["submodule", "--quiet", "deinit", "--force", "--", path]);
  }
};

export {
  differences,
  Visitor
};
