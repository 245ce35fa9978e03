import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkConfigFile,
  configFolders,
  findConfigFile,
  parseConfig
} from "./config.file.shared.js";
import {
  DEFINITIONS,
  SETTINGS,
  ruleSchema,
  settingName,
  suggest,
  variableName
} from "./config.figures.shared.js";
import {
  safeParse
} from "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/config/load.ts
import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
var isGiven = (value) => value !== void 0 && value !== null && value !== "";
function parseSetting(key, value, origin) {
  const parsed = safeParse(DEFINITIONS[key].schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const steps = (issue.path ?? []).map((step) => typeof step.key === "number" ? `item ${step.key + 1}` : step.key);
  const place = `${origin}${[settingName(key), ..."only" in DEFINITIONS[key] ? steps : []].join(", ")}`;
  if (key === "rules" && issue.type === "strict_object" && issue.expected === "never") {
    const keys = Object.keys(ruleSchema.entries);
    const hint = suggest(String(issue.input), keys) || ` A rule has ${keys.join(", ")}.`;
    throw new UserError(`${place} is not a key of a rule.${hint}`);
  }
  throw new UserError(`${place} is ${issue.received}: ${issue.message.replace(/[^?]$/, "$&.")}`);
}
function fromFolder(home, key, path) {
  return isAbsolute(path) || /rocprofv3/i.test(key) && !path.includes("/") ? path : join(home, path);
}
async function withConfigFile({ overrides = {} }, file) {
  const values = file ? await parseConfig(file.text, file.path) : {};
  const home = file?.home;
  const settings = {};
  for (const [key, { default: fallback, value: kind = "" }] of SETTINGS) {
    const value = values[settingName(key)];
    if (isGiven(value) && !(key in overrides)) {
      const parsed = parseSetting(key, value, `${file?.path}: `);
      const moved = (path) => home && /^(dir|file|path)$/.test(kind) ? fromFolder(home, key, path) : path;
      settings[key] = key === "profile" ? [parsed].flat().map(moved) : moved(parsed);
    } else if (fallback !== void 0) settings[key] = parseSetting(key, fallback, "");
  }
  if (settings.run !== void 0 && !overrides.command) settings.workingDirectory ??= home;
  return { ...settings, ...overrides, overrides, config: file?.path, configHome: home };
}
function readConfigFile(path, home) {
  checkConfigFile(path);
  return { path, text: readFileSync(path, "utf8"), home };
}
async function loadSettings(given, env = process.env) {
  const parsed = given.command?.length ? { command: given.command } : {};
  for (const [key] of SETTINGS) {
    const variable = variableName(key);
    if (isGiven(given[key])) parsed[key] = parseSetting(key, given[key], "");
    else if (isGiven(env[variable])) parsed[key] = parseSetting(key, env[variable], `${variable}: `);
  }
  const overrides = parsed;
  const { config, workingDirectory = "." } = overrides;
  const path = config ?? findConfigFile(configFolders(workingDirectory));
  if (path === void 0) return withConfigFile({ overrides }, void 0);
  const isAbove = config === void 0 && ![workingDirectory, "."].some((each) => !relative(each, dirname(path)));
  return withConfigFile({ overrides }, readConfigFile(path, isAbove ? dirname(path) : void 0));
}

export {
  withConfigFile,
  readConfigFile,
  loadSettings
};
