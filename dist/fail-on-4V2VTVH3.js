import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  fails
} from "./chunk-CPGUTJS6.js";
import "./chunk-FOSBH575.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-V4V47UKI.js";
export {
  fails
};
