import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  kindOf
} from "./formats.discover.kinds.shared.js";
import {
  checkWritable,
  isStream,
  realPath
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/outputs.ts
import { existsSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
function namedIn(settings) {
  const { config, ceilings, profile = [], counters, command = [], run = "", workingDirectory = "." } = settings;
  const words = [counters, ...command, ...run.split(/[\s"';|&<>()]+/)].filter(Boolean);
  const files = words.map((word) => resolve(workingDirectory, word)).filter((path) => existsSync(path) && statSync(path).isFile());
  return [config ?? [], ceilings ?? [], profile, files].flat();
}
async function isReadWith(input, target) {
  if (input === target) return true;
  const isNear = statSync(input).isDirectory() ? target.startsWith(input + sep) : dirname(input) === dirname(target);
  return isNear && existsSync(target) && !["profile", "empty", "other"].includes(await kindOf(target));
}
async function checkOutputs(outputs, inputs, settings) {
  const read = [...inputs, ...namedIn(settings)].filter((path) => existsSync(path) && !isStream(path)).map(realPath);
  const written = /* @__PURE__ */ new Map();
  for (const [flag, paths = []] of Object.entries(outputs)) {
    for (const path of [paths].flat()) {
      checkWritable(path);
      if (isStream(path)) continue;
      const target = realPath(path);
      const other = written.get(target);
      if (other) throw new UserError(`${other} and ${flag} would both write ${path}. Give each a path of its own.`);
      written.set(target, flag);
      for (const input of read) {
        if (!await isReadWith(input, target)) continue;
        throw new UserError(`${flag} would overwrite ${path}, which is an input. Choose another path.`);
      }
    }
  }
}

export {
  checkOutputs
};
