// Streams the items of the lists in a rocprofv3 JSON file, which may be far larger than memory.
import { getManyValues, isMany, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { messageOf, UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { textChunks } from './text.ts';

/** `list` is the dotted path below the root key. Numbers arrive as text, so that timestamps stay exact. */
export type VisitItem = (list: string, item: unknown, index: number) => void;

export async function readJsonLists(path: string, visit: VisitItem): Promise<void> {
  const tokenize = jsonParser({ streamValues: false, maxDepth: 64, maxPackedLength: LIMITS.lineLength.most });
  const assembler = new Assembler<unknown>({ numberAsString: true });
  let open: { list: string; items: unknown[]; depth: number; count: number } | undefined;

  const take = (token: Token) => {
    assembler.consume(token);
    if (!open) {
      if (token.name !== 'startArray') return;
      const list = assembler.path
        .filter((step) => typeof step === 'string')
        .slice(1)
        .join('.');
      if (list) open = { list, items: assembler.current as unknown[], depth: assembler.depth, count: 0 };
    } else if (open.items.length > 0) visit(open.list, open.items.pop(), open.count++);
    else if (token.name === 'endArray' && assembler.depth < open.depth) open = undefined;
  };

  let line = 1;
  const feed = (chunk: string | typeof none) => {
    let tokens: ReturnType<typeof tokenize>;
    try {
      tokens = tokenize(chunk as string);
    } catch (error) {
      if (chunk === none) throw truncated(`${path}:${line}`);
      throw new UserError(
        `${path}:${line}: the JSON is damaged here or soon after (${messageOf(error)}). Copy or measure it again.`,
      );
    }
    if (isMany(tokens)) for (const token of getManyValues(tokens)) take(token);
  };
  for await (const chunk of textChunks(path)) {
    feed(chunk);
    line += chunk.split('\n').length - 1;
  }
  feed(none);
}
