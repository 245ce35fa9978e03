// Files as text.
import { checkLimit } from '../limits.ts';
import { scan } from './scan.ts';
import type { Slice } from './slices.ts';

/** A file that is small enough to hold whole. */
export async function wholeText(path: string, limit: 'lineLength' | 'profileBytes'): Promise<string> {
  let text = '';
  await scan(path, (bytes, isLast) => {
    checkLimit(limit, bytes.length, path);
    if (isLast) text = new TextDecoder().decode(bytes);
    return 0;
  });
  return text;
}

/** Lines count from 1. Only the last can lack its line end. Returns how many have one. */
export async function eachLine(
  path: string,
  visit: (text: string, line: number, isEnded: boolean) => void,
  slice?: Slice,
): Promise<number> {
  let line = 1;
  await scan(
    path,
    (bytes, isLast) => {
      const end = isLast ? bytes.length : bytes.lastIndexOf('\n') + 1;
      checkLimit('lineLength', bytes.length - end, `${path}:${line}`);
      const lines = bytes.toString('utf8', 0, end).split(/\r\n?|\n/);
      const rest = lines.pop();
      for (const text of lines) visit(text, line++, true);
      if (rest) visit(rest, line, false);
      return end;
    },
    slice,
  );
  return line - 1;
}

/** A copy that does not keep alive the whole piece of a file that it was cut from. */
export function detach(text: string): string {
  return structuredClone(text);
}
