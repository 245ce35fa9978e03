// Streams the items of the lists in a JSON file, which may be far larger than memory.
import { messageOf, UserError } from '../../../errors.ts';
import { truncated } from '../../errors.ts';
import { checkLimit } from '../../limits.ts';
import { viewOf } from '../bytes.ts';
import { scan } from '../file.ts';
import { parseItem, Template } from './template.ts';

/** The next item may overwrite this one, so keep no reference to it. */
export type VisitItem = (item: unknown, index: number) => void;
/** `list` is a dotted path of keys. A list without a visitor is not parsed. */
export type VisitorFor = (list: string) => VisitItem | undefined;

/** rocprofv3 wraps its one object in a list. */
export const ROCPROFV3_ROOT = 'rocprofiler-sdk-tool';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [34, 92, 44, 58, 32];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const DEEPEST = 64;
const MOST_TEMPLATES = 8;
/** A template costs many items to make, so a list whose items all differ gets few. */
const MISSES_PER_TEMPLATE = 256;
const LONGEST_TEMPLATE = 1 << 20;

/** Just past the closing quote, or 0 if that has not come yet. */
function stringEnd(bytes: Buffer, from: number): number {
  for (let at = from + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  return 0;
}

/** Where the comma or bracket after an item is, or 0 if that has not come yet. */
function itemEnd(bytes: Buffer, from: number): number {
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

class ListReader {
  /** Where the item being read starts, or where the list ended. */
  at = 0;
  private readonly templates: Template[] = [];
  private count = 0;
  private misses = 0;

  constructor(private readonly visit: VisitItem | undefined) {}

  /** Whether the list's end was reached. */
  read(bytes: Buffer, from: number): boolean {
    const view = viewOf(bytes);
    for (this.at = from; this.at < bytes.length; ) {
      const byte = bytes[this.at] as number;
      if (byte === CLOSE_LIST) return true;
      const end = byte <= SPACE || byte === COMMA ? this.at + 1 : this.readItem(bytes, view);
      if (end === 0) break;
      this.at = end;
    }
    return false;
  }

  private readItem(bytes: Buffer, view: DataView): number {
    const { at, visit, templates } = this;
    for (const template of templates) {
      const end = template.match(bytes, view, at);
      if (end === 0) continue;
      visit?.(template.item, this.count++);
      return end;
    }
    const end = itemEnd(bytes, at);
    if (end === 0 || !visit) return end;
    const text = bytes.toString('utf8', at, end);
    visit(parseItem(text), this.count++);
    const isDue = ++this.misses <= MOST_TEMPLATES || this.misses % MISSES_PER_TEMPLATE === 0;
    if (isDue && bytes[at] === OPEN_OBJECT && text.length < LONGEST_TEMPLATE) {
      templates.unshift(new Template(text));
      templates.splice(MOST_TEMPLATES);
    }
    return end;
  }
}

/** Follows the keys down to each list, and keeps all that lies outside the lists. */
class OutlineReader {
  outline = '';
  list?: ListReader;
  /** The key of each open object or list, where it has one. */
  readonly keys: string[] = [];
  private lastString = '';
  private key = '';

  constructor(private readonly visitorFor: VisitorFor) {}

  read(bytes: Buffer): number {
    for (let at = 0; ; ) {
      if (this.list) {
        const isClosed = this.list.read(bytes, at);
        at = this.list.at;
        if (!isClosed) return at;
        this.list = undefined;
      }
      const end = this.readToList(bytes, at);
      this.outline += bytes.toString('utf8', at, end);
      if (!this.list) return end;
      at = end;
    }
  }

  private readToList(bytes: Buffer, from: number): number {
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        const end = stringEnd(bytes, at);
        if (end === 0) return at;
        this.lastString = bytes.toString('utf8', at + 1, end - 1);
        at = end - 1;
      } else if (byte === COLON) this.key = this.lastString;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.keys.pop();
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (this.keys.push(this.key) > DEEPEST) throw new SyntaxError('it nests too deeply');
        const isList = byte === OPEN_LIST && this.key !== ROCPROFV3_ROOT;
        this.key = '';
        if (!isList) continue;
        this.list = new ListReader(this.visitorFor(this.keys.filter(Boolean).join('.')));
        return at + 1;
      }
    }
    return bytes.length;
  }
}

async function lineAt(path: string, position: number): Promise<number> {
  let [line, before] = [1, position];
  await scan(path, (bytes) => {
    for (let at = bytes.indexOf('\n'); at >= 0 && at < before; at = bytes.indexOf('\n', at + 1)) line++;
    before -= bytes.length;
    return bytes.length;
  });
  return line;
}

/** Returns the file's value with every list emptied. */
export async function readJsonLists(path: string, visitorFor: VisitorFor): Promise<unknown> {
  const reader = new OutlineReader(visitorFor);
  let position = 0;
  try {
    await scan(path, (bytes) => {
      const used = reader.read(bytes);
      position += used;
      checkLimit('lineLength', Math.max(bytes.length - used + 1, reader.outline.length), `${path}: one JSON value`);
      return used;
    });
    if (reader.keys.length > 0) throw truncated(`${path}:${await lineAt(path, position)}`);
    return JSON.parse(reader.outline.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = await lineAt(path, position + (reader.list?.at ?? 0));
    throw new UserError(
      `${path}:${line}: the JSON is damaged here or before (${messageOf(error)}). Copy or measure it again.`,
    );
  }
}
