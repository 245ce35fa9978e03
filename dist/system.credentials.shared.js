import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/system/credentials.ts
var basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");

export {
  basicCredentials
};
