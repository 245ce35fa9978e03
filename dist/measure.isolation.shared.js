import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  SETTINGS,
  settingName
} from "./config.figures.shared.js";
import {
  basicCredentials
} from "./system.credentials.shared.js";

// src/measure/isolation.ts
var TOKEN_VARIABLE = /^(ACTIONS_\w*TOKEN|(INPUT_|ROCPROF_GATE_)?GITHUB.TOKEN|GH_TOKEN)$/;
var WITHHELD = /^(ACTIONS_|ROCPROF_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
var OUR_INPUTS = new Set(SETTINGS.map(([key]) => `INPUT_${settingName(key).toUpperCase()}`));
var SHORTEST_SECRET = 8;
function secretsIn(env, token) {
  const tokens = [token, ...Object.keys(env).flatMap((name) => TOKEN_VARIABLE.test(name) ? [env[name]] : [])];
  return [...new Set(tokens.map((each) => each?.trim() ?? ""))].filter((each) => each.length >= SHORTEST_SECRET).flatMap((each) => [each, basicCredentials(each)]);
}
function workloadEnvironment(env, secrets) {
  const isInput = (name) => OUR_INPUTS.has(name) || env.GITHUB_ACTIONS !== void 0 && name.startsWith("INPUT_");
  const isSafe = ([name, value = ""]) => !WITHHELD.test(name) && !TOKEN_VARIABLE.test(name) && !isInput(name) && !secrets.some((each) => value.includes(each));
  return Object.fromEntries(Object.entries(env).filter(isSafe));
}
function masked(text, secrets) {
  return secrets.reduce((safe, secret) => safe.replaceAll(secret, "***"), text);
}

export {
  secretsIn,
  workloadEnvironment,
  masked
};
