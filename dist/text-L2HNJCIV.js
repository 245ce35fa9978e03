import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  historyText,
  resultsText,
  summaryText
} from "./chunk-76WGRIAV.js";
import "./chunk-DSWY6WOK.js";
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
  historyText,
  resultsText,
  summaryText
};
