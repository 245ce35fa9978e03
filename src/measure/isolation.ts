// What the workload may not see: our tokens, and the files through which a step commands the runner.

import { SETTINGS, settingName } from '../config/settings.ts';
import { basicCredentials } from '../system/credentials.ts';

const TOKEN_VARIABLE = /^(ACTIONS_\w*TOKEN|(INPUT_|ROCPROF_GATE_)?GITHUB.TOKEN|GH_TOKEN)$/;
/** ROCPROF_ covers our own settings, and the variables that would add to rocprofv3's options. */
const WITHHELD = /^(ACTIONS_|ROCPROF_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
const OUR_INPUTS = new Set(SETTINGS.map(([key]) => `INPUT_${settingName(key).toUpperCase()}`));
/** Anything shorter is no real token, and would turn up in innocent text. */
const SHORTEST_SECRET = 8;

/** Each token, and the form in which git sends it. */
export function secretsIn(env: NodeJS.ProcessEnv, token: string | undefined): string[] {
  const tokens = [token, ...Object.keys(env).flatMap((name) => (TOKEN_VARIABLE.test(name) ? [env[name]] : []))];
  return [...new Set(tokens.map((each) => each?.trim() ?? ''))]
    .filter((each) => each.length >= SHORTEST_SECRET)
    .flatMap((each) => [each, basicCredentials(each)]);
}

export function workloadEnvironment(env: NodeJS.ProcessEnv, secrets: string[]): NodeJS.ProcessEnv {
  // Away from a workflow, a name such as INPUT_DIR is the workload's own.
  const isInput = (name: string) =>
    OUR_INPUTS.has(name) || (env.GITHUB_ACTIONS !== undefined && name.startsWith('INPUT_'));
  const isSafe = ([name, value = '']: [string, string | undefined]) =>
    !WITHHELD.test(name) &&
    !TOKEN_VARIABLE.test(name) &&
    !isInput(name) &&
    !secrets.some((each) => value.includes(each));
  return Object.fromEntries(Object.entries(env).filter(isSafe));
}

export function masked(text: string, secrets: string[]): string {
  return secrets.reduce((safe, secret) => safe.replaceAll(secret, '***'), text);
}
