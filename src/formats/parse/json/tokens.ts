// Where the strings and values of JSON end, in bytes that may end anywhere.

export const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [34, 92, 44, 58, 32];
export const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** Past this many bytes, a native search repays its call. */
const SHORT_STRING = 32;

/** Just past the closing quote, or 0 if that has not come yet. */
export function stringEnd(bytes: Buffer, from: number): number {
  for (let at = from + 1; at < bytes.length; at++) {
    if (at - from === SHORT_STRING) {
      const quote = bytes.indexOf(QUOTE, at);
      if (bytes[quote - 1] !== BACKSLASH) return quote + 1;
    }
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  return 0;
}

/** Where the comma or bracket after an item is, or 0 if that has not come yet. */
export function itemEnd(bytes: Buffer, from: number): number {
  let depth = 0;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = stringEnd(bytes, at) - 1;
      if (at < 0) return 0;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) depth++;
    else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
      if (--depth <= 0) return depth === 0 || at === from ? at + 1 : at;
    } else if (byte === COMMA && depth === 0) return at;
  }
  return 0;
}
