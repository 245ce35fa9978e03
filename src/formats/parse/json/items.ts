// Reads the items of one JSON list from bytes that may end anywhere.
import { viewOf } from '../bytes.ts';
import { parseItem, Template } from './template.ts';
import { CLOSE_LIST, COMMA, itemEnd, OPEN_OBJECT, SPACE } from './tokens.ts';

/** The next item may overwrite this one, so keep no reference to it. */
export type VisitItem = (item: unknown, index: number) => void;

const MOST_TEMPLATES = 8;
/** A template costs many items to make, so a list whose items all differ gets few. */
const MISSES_PER_TEMPLATE = 256;
const LONGEST_TEMPLATE = 1 << 20;

export class ListReader {
  /** Where the item being read starts, or where the list ended. */
  at = 0;
  count = 0;
  private readonly templates: Template[] = [];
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
