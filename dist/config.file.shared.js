import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  FILE_SETTINGS,
  settingName,
  suggest
} from "./config.figures.shared.js";
import {
  foldersToTop
} from "./system.top-folder.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/config/file.ts
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
var CONFIG_FILE = "rocprof-gate.yml";
var CONFIG_FILES = [CONFIG_FILE, "rocprof-gate.yaml"];
var MAX_BYTES = 1 << 20;
function configFolders(workingDirectory = ".") {
  return [.../* @__PURE__ */ new Set([workingDirectory, ".", ...foldersToTop(workingDirectory), ...foldersToTop(".")])];
}
var configPaths = (folders) => folders.flatMap((folder) => CONFIG_FILES.map((name) => join(folder, name)));
var findConfigFile = (folders) => configPaths(folders).find(existsSync);
function checkConfigFile(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`The settings file ${path} does not exist. Correct the config setting.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${path} is over the 1 MiB limit for a settings file. Shorten it.`);
}
async function parseConfig(text, path) {
  const { loadAll } = await import("./js-yaml.dist.js-yaml.js");
  let documents;
  try {
    documents = loadAll(text).filter((document) => document !== null);
  } catch (error) {
    throw new UserError(`${path} is not valid YAML in UTF-8. Correct it and run again: ${messageOf(error)}`);
  }
  const [values = {}, ...others] = documents;
  if (others.length > 0 || typeof values !== "object" || Array.isArray(values)) {
    throw new UserError(`${path} must be one YAML mapping of settings, such as "threshold: 5%".`);
  }
  const names = FILE_SETTINGS.map(([key]) => settingName(key));
  const unknown = Object.keys(values).find((name) => !names.includes(name));
  if (unknown !== void 0) {
    const hint = suggest(unknown, names) || ' "rocprof-gate counters --settings" lists the ones that exist.';
    throw new UserError(`${path}: "${unknown}" is not a setting of this file.${hint}`);
  }
  return values;
}

export {
  CONFIG_FILE,
  CONFIG_FILES,
  configFolders,
  configPaths,
  findConfigFile,
  checkConfigFile,
  parseConfig
};
