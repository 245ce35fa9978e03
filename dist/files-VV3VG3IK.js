import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readProfileFile,
  writeProfileFile,
  writeWhole
} from "./chunk-NOPKGFRC.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";
export {
  readProfileFile,
  writeProfileFile,
  writeWhole
};
