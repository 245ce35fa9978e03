import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  resultsMarkdown,
  summaryMarkdown
} from "./chunk-L6GG2HPU.js";
import "./chunk-HM55NT3G.js";
import "./chunk-RRATECTW.js";
import "./chunk-FOSBH575.js";
import "./chunk-A5BGI3TM.js";
import "./chunk-JAU2JNIT.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-YIQBNRFN.js";
import "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";
export {
  resultsMarkdown,
  summaryMarkdown
};
