import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  CodeObject,
  launchedCode,
  launchedNames,
  withBinary
} from "./code.binary.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./digest.shared.js";
import "./profile.kernels.shared.js";
import {
  Bytes
} from "./code.files.bytes.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/code/loaded.ts
import { createHash } from "node:crypto";
async function readLoaded(paths, profile, unreadable) {
  const reading = (path, read) => {
    try {
      return withBinary(path, read);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unreadable(error);
      return [];
    }
  };
  const seen = /* @__PURE__ */ new Set();
  const symbolsIn = (bytes) => {
    const content = bytes.whole();
    const digest = createHash("sha1").update(content).digest("hex");
    if (seen.has(digest)) return [];
    seen.add(digest);
    return new CodeObject(Bytes.of(content)).declared.map(({ symbol }) => symbol);
  };
  const files = paths.map((path) => ({ path, symbols: reading(path, symbolsIn) }));
  const names = await launchedNames(
    profile,
    files.flatMap(({ symbols }) => symbols)
  );
  const launchedIn = (bytes) => {
    const object = new CodeObject(bytes);
    return object.kernels(object.declared.filter(({ symbol }) => names.has(symbol)));
  };
  const wanted = files.filter(({ symbols }) => symbols.some((symbol) => names.has(symbol)));
  const compiled = wanted.flatMap(({ path }) => reading(path, launchedIn));
  return launchedCode(profile, compiled, names, profile.environment.target ?? "");
}
export {
  readLoaded
};
