/** The texts that `git cat-file --batch` writes, each after a line that ends in its size. Undefined for a missing one. */
export async function* blobsIn(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let held: Buffer[] = [];
  let lacking = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    lacking -= chunk.length;
    if (lacking > 0) continue;
    let bytes = Buffer.concat(held);
    for (let start = bytes.indexOf('\n') + 1; start > 0; start = bytes.indexOf('\n') + 1) {
      const size = Number(bytes.toString('latin1', 0, start).split(' ')[2]);
      const end = Number.isNaN(size) ? start : start + size + 1;
      lacking = end - bytes.length;
      if (lacking > 0) break;
      yield Number.isNaN(size) ? undefined : bytes.toString('utf8', start, start + size);
      bytes = bytes.subarray(end);
    }
    held = [bytes];
  }
}
