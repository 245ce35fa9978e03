import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/baselines/remote.ts
import { resolve } from "node:path";
var isPath = (url) => !/^[^/]+:/.test(url);
var LOCAL_SERVER = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack";
var basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");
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
async function remoteConfig(checkout, access) {
  const url = await checkout?.git.ask(["remote", "get-url", "origin"]) ?? access.fallbackUrl;
  if (!url) return void 0;
  const local = isPath(url) || url.startsWith("file:") ? [["remote.origin.uploadPack", LOCAL_SERVER]] : [];
  return [
    ["remote.origin.url", isPath(url) ? resolve(checkout?.git.folder ?? ".", url) : url],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
    ...local,
    ...checkout ? await connectionConfig(checkout) : [],
    ...tokenConfig(access)
  ];
}

export {
  basicCredentials,
  remoteConfig
};
