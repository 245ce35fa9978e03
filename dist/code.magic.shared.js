import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/code/magic.ts
var MAGIC = {
  elf: "\x7FELF",
  archive: "!<arch>\n",
  bundle: "__CLANG_OFFLOAD_BUNDLE__",
  compressedBundle: "CCOB"
};
var isBinary = (head) => Object.values(MAGIC).some((magic) => head.startsWith(magic));

export {
  MAGIC,
  isBinary
};
