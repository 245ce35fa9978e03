import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  OWN_TAG,
  TAG,
  strayEnder
} from "./system.strays.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/git/git.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";

// src/system/retry.ts
import { setTimeout as sleep } from "node:timers/promises";
async function retry(work, { delayAfter, signal }) {
  for (let attempt = 0; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await work(attempt);
    } catch (error) {
      signal?.throwIfAborted();
      const delay = delayAfter(error, attempt);
      if (delay === void 0) throw error;
      await sleep(delay, void 0, { signal }).catch(() => {
      });
    }
  }
}

// src/git/batch.ts
async function* blobsIn(chunks) {
  let held = [];
  let lacking = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    lacking -= chunk.length;
    if (lacking > 0) continue;
    let bytes = Buffer.concat(held);
    for (let start = bytes.indexOf("\n") + 1; start > 0; start = bytes.indexOf("\n") + 1) {
      const size = Number(bytes.toString("latin1", 0, start).split(" ")[2]);
      const end = Number.isNaN(size) ? start : start + size + 1;
      lacking = end - bytes.length;
      if (lacking > 0) break;
      yield Number.isNaN(size) ? void 0 : bytes.toString("utf8", start, start + size);
      bytes = bytes.subarray(end);
    }
    held = [bytes];
  }
}

// src/git/git.ts
var GitFailed = class extends UserError {
};
var withoutPassword = (said) => said.replace(/\/\/[^/\s]*@/g, "//");
var OUTAGE = /error: (429|5\d\d)|HTTP (429|5\d\d)|timed out|too slow|reset by peer|early EOF|Empty reply|resolve host/i;
var DISK_FULL = /^(?!.*remote).*(No space left on device|Disk quota exceeded|Out of diskspace)/m;
var RETRY_DELAYS_MS = [1e3, 3e3, 9e3];
var REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX)$/;
function environmentWith(config) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of config) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...env,
    GIT_CONFIG_COUNT: String(count),
    GIT_LITERAL_PATHSPECS: "1",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C"
  };
}
var Git = class {
  constructor(folder, config = [], options = {}) {
    this.folder = folder;
    this.options = options;
    this.env = { ...environmentWith(config), ...options.isTop && { GIT_DIR: ".git", GIT_WORK_TREE: "." } };
  }
  folder;
  options;
  env;
  async run(args, input, collect) {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const tag = `${OWN_TAG}.${randomUUID()}`;
    const child = spawn("git", args, { cwd: this.folder, env: signal ? { ...this.env, [TAG]: tag } : this.env });
    let ending;
    const end = () => {
      const [program = "", ...words] = strayEnder(tag);
      ending = once(spawn(program, words, { stdio: "ignore", detached: true }), "exit").catch(() => {
      });
      if (child.pid) child.kill();
    };
    signal?.addEventListener("abort", end);
    child.stdin.on("error", () => {
    }).end(input);
    const output = Promise.all([collect(child.stdout), text(child.stderr)]);
    output.catch(() => {
    });
    try {
      const [code] = await once(child, "exit");
      if (code === 0) return (await output)[0];
      signal?.throwIfAborted();
      const said = (await output)[1].replace(/^(hint|warning):.*\n/gm, "") || `git ${args[0]} was stopped.`;
      if (DISK_FULL.test(said)) throw new UserError(`The disk that holds ${this.folder} is full. Free some space.`);
      throw new GitFailed(withoutPassword(said).trim());
    } catch (error) {
      if (error.code !== "ENOENT") throw error;
      throw new UserError("git is not on PATH. Install git 2.31 or later.");
    } finally {
      signal?.removeEventListener("abort", end);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      await ending;
    }
  }
  async text(args, input = "") {
    return (await this.run(args, input, text)).trimEnd();
  }
  /** Runs a command that talks to the remote, and waits out a rate limit or a short outage. */
  remotely(args, input) {
    const delayAfter = (error, attempt) => error instanceof GitFailed && OUTAGE.test(error.message) ? RETRY_DELAYS_MS[attempt] : void 0;
    return retry(() => this.text(args, input), { delayAfter, signal: this.options.signal });
  }
  /** For a question that git answers with "no" by failing. */
  async ask(args) {
    try {
      return await this.text(args);
    } catch (error) {
      if (error instanceof GitFailed) return void 0;
      throw error;
    }
  }
  commitOf(revision) {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  /** The files of a commit at or under these paths, or all of them. */
  async files(commit, paths = []) {
    const listing = await this.text(["ls-tree", "-r", "-z", "--full-tree", commit, "--", ...paths]);
    return [...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)].map(([, blob = "", path = ""]) => ({ blob, path }));
  }
  /** Each file is parsed as it comes, so that no more than one is held as text. */
  contents(files, parse) {
    return this.run(["cat-file", "--batch"], files.map(({ blob }) => `${blob}
`).join(""), async (stdout) => {
      const parsed = [];
      for await (const content of blobsIn(stdout)) {
        const path = files[parsed.length]?.path ?? "";
        if (content === void 0) throw new GitFailed(`The contents of ${path} are missing from the repository.`);
        parsed.push(parse(content, path));
      }
      return parsed;
    });
  }
};

export {
  retry,
  GitFailed,
  withoutPassword,
  Git
};
