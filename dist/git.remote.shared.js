import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  basicCredentials
} from "./system.credentials.shared.js";

// src/git/remote.ts
import { resolve } from "node:path";
var isPath = (url) => !/^[^/]+:/.test(url);
var LOCAL_SERVER = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack";
var GIVE_UP_IF_STALLED = [
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "120"]
];
function tokenConfig({ server, token }) {
  if (!token) return [];
  const { origin, hostname } = new URL(server);
  return [
    // The empty value drops a header that the checkout left, since GitHub refuses two.
    [`http.${origin}/.extraHeader`, ""],
    [`http.${origin}/.extraHeader`, `Authorization: Basic ${basicCredentials(token)}`],
    // Git would send the header on to wherever a redirect led.
    [`http.${origin}/.followRedirects`, "false"],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`]
  ];
}
async function connectionConfig({ git }) {
  const keys = "^(http\\.|credential\\.|core\\.sshcommand$)";
  const entries = await git.ask(["config", "--local", "--includes", "-z", "--get-regexp", keys]) ?? "";
  return [...entries.matchAll(/([^\0\n]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]);
}
var REPOSITORY_AT_END = /[\w.-]+\/[\w.-]+?(?=(\.git)?\/?$)/;
function inOwnRepository(url, { server, repository, fork }) {
  const name = REPOSITORY_AT_END.exec(url)?.[0].toLowerCase();
  const isOther = name === fork?.toLowerCase() || url.startsWith(`${server}/`);
  return repository && isOther ? url.replace(REPOSITORY_AT_END, repository) : url;
}
async function urlOf(remote, checkout, access) {
  const known = await checkout?.git.ask(["remote", "get-url", "--", remote]);
  const { server, repository } = access;
  if (remote === "origin") return known ? inOwnRepository(known, access) : repository && `${server}/${repository}`;
  return known ?? (/^\w[\w-]*\/[\w.-]+$/.test(remote) ? `${server}/${remote}` : remote);
}
async function remoteConfig(url, checkout, access) {
  const local = isPath(url) || url.startsWith("file:") ? [["remote.origin.uploadPack", LOCAL_SERVER]] : [];
  return [
    ["remote.origin.url", isPath(url) ? resolve(checkout?.git.folder ?? ".", url) : url],
    ...GIVE_UP_IF_STALLED,
    ...local,
    ...checkout ? await connectionConfig(checkout) : [],
    ...tokenConfig(access)
  ];
}

export {
  GIVE_UP_IF_STALLED,
  tokenConfig,
  urlOf,
  remoteConfig
};
