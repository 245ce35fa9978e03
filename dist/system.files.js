import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkRoom,
  checkWritable,
  isStream,
  makeFolder,
  realPath,
  writeWhole
} from "./system.files.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  checkRoom,
  checkWritable,
  isStream,
  makeFolder,
  realPath,
  writeWhole
};
