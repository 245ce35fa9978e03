// A child's output: tokens masked, its start in the log as it comes, and its end kept for error messages.
import type { Readable } from 'node:stream';
import type { Log } from '../../system/log.ts';
import { masked } from '../isolation.ts';

const HEAD_LENGTH = 1 << 20;
const TAIL_LENGTH = 1 << 16;

export class ChildOutput {
  /** The last of what it wrote. */
  tail = '';
  private length = 0;
  private logged = 0;
  private readonly flushes: (() => void)[] = [];

  constructor(
    private readonly log: Log,
    private readonly secrets: string[],
    /** Gets all of it, in whole lines unless one is very long. */
    private readonly onLines?: (text: string) => void,
  ) {}

  follow(stream: Readable): void {
    const longestSecret = Math.max(0, ...this.secrets.map((secret) => secret.length));
    let pending = '';
    const release = (length: number) => {
      this.add(pending.slice(0, length));
      pending = pending.slice(length);
    };
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      pending = masked(pending + chunk, this.secrets);
      // An unfinished line waits, since it may end in the first half of a token.
      release(pending.lastIndexOf('\n') + 1);
      if (pending.length > TAIL_LENGTH) release(pending.lastIndexOf('\r') + 1 || pending.length - longestSecret);
    });
    this.flushes.push(() => release(pending.length));
  }

  finish(): void {
    for (const flush of this.flushes) flush();
    const unlogged = this.length - this.logged;
    if (unlogged > this.tail.length) this.log.transcript(`[${unlogged - this.tail.length} characters left out]`);
    if (unlogged > 0) this.log.transcript(this.tail.slice(-unlogged).trimEnd());
  }

  private add(text: string): void {
    if (text === '') return;
    this.onLines?.(text);
    if (this.length < HEAD_LENGTH) {
      this.log.transcript(text.replace(/\n$/, ''));
      this.logged += text.length;
    }
    this.length += text.length;
    this.tail = (this.tail + text).slice(-TAIL_LENGTH);
  }
}
