import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkLimit,
  scan
} from "./formats.limits.shared.js";

// src/formats/parse/text.ts
async function wholeText(path, limit) {
  let text = "";
  await scan(path, (bytes, isLast) => {
    checkLimit(limit, bytes.length, path);
    if (isLast) text = new TextDecoder().decode(bytes);
    return 0;
  });
  return text;
}
async function eachLine(path, visit, slice) {
  let line = 1;
  await scan(
    path,
    (bytes, isLast) => {
      const end = isLast ? bytes.length : bytes.lastIndexOf("\n") + 1;
      checkLimit("lineLength", bytes.length - end, `${path}:${line}`);
      const lines = bytes.toString("utf8", 0, end).split(/\r\n?|\n/);
      const rest = lines.pop();
      for (const text of lines) visit(text, line++, true);
      if (rest) visit(rest, line, false);
      return end;
    },
    slice
  );
  return line - 1;
}
function detach(text) {
  return structuredClone(text);
}

export {
  wholeText,
  eachLine,
  detach
};
