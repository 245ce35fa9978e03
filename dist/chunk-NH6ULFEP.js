import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";

// src/gate/writable.ts
import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
function checkWritable(path) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error("it is a folder");
    accessSync(stats && !stats.isFile() ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Name another file.`);
  }
}

export {
  checkWritable
};
