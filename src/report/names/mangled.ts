const BUILT_IN: Record<string, string> = {
  f: 'float',
  d: 'double',
  i: 'int',
  j: 'unsigned',
  l: 'long',
  b: 'bool',
  Dh: 'half',
  DF16_: '_Float16',
  DF16b: '__bf16',
};

/** A name's length, a literal, a back-reference, a type, or a one-letter code. */
const TOKEN = /(\d+)|L([a-z])(n?\d+)E|[ST][\dA-Z]*_|S[a-z]|D(?:F16[_b]|.)|./y;

/**
 * The function and template arguments of an Itanium-mangled name, in C++ notation and flattened. It is no demangling:
 * profilers leave names mangled when they are too long or too new for a demangler, and only their words are needed.
 */
export function outlineMangled(name: string): string | undefined {
  if (!name.startsWith('_Z')) return undefined;
  const nested = name.startsWith('_ZN');
  const words: string[] = [];
  let kernel: string | undefined;
  let depth = 0;
  TOKEN.lastIndex = nested ? 3 : 2;
  for (let match = TOKEN.exec(name); match; match = TOKEN.exec(name)) {
    const [token, length, literalType, literal] = match;
    if (length) {
      const word = name.slice(TOKEN.lastIndex, TOKEN.lastIndex + Number(length));
      TOKEN.lastIndex += word.length;
      if (depth > 0) words.push(word);
      else kernel = word;
      if (depth === 0 && !nested && name[TOKEN.lastIndex] !== 'I') break;
    } else if (literal) {
      words.push(literalType === 'b' ? String(literal === '1') : literal.replace('n', '-'));
    } else if (token === 'E') {
      if (--depth <= 0) break;
    } else if (token === 'I' || (depth > 0 && 'NJXL'.includes(token))) {
      depth++;
    } else if (depth > 0 && BUILT_IN[token]) {
      words.push(BUILT_IN[token]);
    }
  }
  return kernel && (words.length > 0 ? `${kernel}<${words.join(', ')}>()` : `${kernel}()`);
}
