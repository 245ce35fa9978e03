import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  historyText,
  resultsText,
  summaryText
} from "./chunk-RAUYN6AC.js";
import "./chunk-DSWY6WOK.js";
import "./chunk-3OTB2CQH.js";
import "./chunk-PP3ASTHY.js";
import "./chunk-FOSBH575.js";
import "./chunk-ROSW4OMD.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";
export {
  historyText,
  resultsText,
  summaryText
};
