import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/hardware/versions.ts
function isAtLeast(version, least) {
  if (version === void 0) return false;
  const parts = version.split(".").map((part) => Number.parseInt(part, 10));
  const differences = least.split(".").map((part, at) => (parts[at] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

export {
  isAtLeast
};
