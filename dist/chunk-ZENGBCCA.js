import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  findConfigFile,
  readConfigFile
} from "./chunk-TDELQAXF.js";
import {
  DEFINITIONS,
  SETTINGS,
  ruleSchema,
  settingName,
  suggest,
  variableName
} from "./chunk-OFEJ3NFI.js";
import {
  safeParse
} from "./chunk-54CZILRN.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/config/load.ts
var isGiven = (value) => value !== void 0 && value !== null && value !== "";
function parseSetting(key, value, origin) {
  const parsed = safeParse(DEFINITIONS[key].schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const steps = (issue.path ?? []).map((step) => typeof step.key === "number" ? `item ${step.key + 1}` : step.key);
  const place = `${origin}${[settingName(key), ...key === "rules" || key === "aliases" ? steps : []].join(", ")}`;
  if (issue.type === "strict_object" && issue.expected === "never") {
    const keys = Object.keys(ruleSchema.entries);
    const hint = suggest(String(issue.input), keys) || ` A rule has ${keys.join(", ")}.`;
    throw new UserError(`${place} is not a key of a rule.${hint}`);
  }
  throw new UserError(`${place} is ${issue.received}: ${issue.message.replace(/[^?]$/, "$&.")}`);
}
async function loadSettings(overrides, env = process.env) {
  const outsideFile = (key) => [overrides[key], env[variableName(key)]].find(isGiven);
  const config = outsideFile("config") ?? findConfigFile([outsideFile("workingDirectory") ?? ".", "."]);
  const file = config === void 0 ? {} : await readConfigFile(config);
  const settings = {};
  for (const [key, definition] of SETTINGS) {
    const sources = [
      [overrides[key], ""],
      [env[variableName(key)], `${variableName(key)}: `],
      [file[settingName(key)], `${config}: `],
      [definition.default, ""]
    ];
    const source = sources.find(([value]) => isGiven(value));
    if (source) settings[key] = parseSetting(key, ...source);
  }
  return { ...settings, config };
}

export {
  loadSettings
};
