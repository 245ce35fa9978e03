import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  recordsAmong
} from "./baselines.layout.shared.js";
import {
  findSources,
  kindOf
} from "./formats.discover.file-names.shared.js";
import {
  SETTINGS
} from "./config.figures.shared.js";
import {
  checkWritable,
  isStream,
  realPath
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/gate/outputs.ts
import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
var AROUND_PATHS = [/["']/, /[\s"';|&<>()`]/, /[\s"';|&<>()`=]/];
function namedIn(settings) {
  const valuesOf = (...kinds) => SETTINGS.flatMap(([key, { value = "" }]) => kinds.includes(value) ? settings[key] ?? [] : []);
  const { counters, command = [], workingDirectory = "." } = settings;
  const scripts = [counters, ...command, ...valuesOf("script", "command")];
  const words = scripts.flatMap((script) => [script, ...AROUND_PATHS.flatMap((around) => script.split(around))]);
  return [...valuesOf("file", "path"), ...words.map((word) => resolve(workingDirectory, word))];
}
function identityOf(path) {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : void 0;
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : void 0;
}
function isBaseline(path, { baselineDir }) {
  if (baselineDir === void 0) return false;
  return recordsAmong([{ path: relative(realPath(baselineDir), realPath(path)), blob: "" }]).length > 0;
}
async function isInput(path, inputs, settings) {
  const identity = identityOf(path);
  if (!identity) return false;
  const isSame = (other) => identityOf(other) === identity;
  if ([...inputs, ...namedIn(settings)].some(isSame) || isBaseline(path, settings)) return true;
  if (["profile", "empty", "other"].includes(await kindOf(path))) return false;
  for (const input of [...inputs, ...settings.profile ?? []].filter(existsSync)) {
    if ((await findSources(input)).files.some((file) => isSame(file.path))) return true;
  }
  return false;
}
async function checkOutputs(outputs, inputs, settings) {
  const written = /* @__PURE__ */ new Map();
  for (const [flag, paths = []] of Object.entries(outputs)) {
    for (const path of [paths].flat()) {
      checkWritable(path);
      if (isStream(path)) continue;
      const target = realPath(path);
      const other = written.get(target);
      if (other) throw new UserError(`${other} and ${flag} would both write ${path}. Give each a path of its own.`);
      written.set(target, flag);
      if (await isInput(path, inputs, settings)) {
        throw new UserError(`${flag} would overwrite ${path}, which is an input. Choose another path.`);
      }
    }
  }
}

export {
  checkOutputs
};
