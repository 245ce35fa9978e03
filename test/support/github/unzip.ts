import { strFromU8, unzipSync } from 'fflate';

/** The text of each file of a downloaded artifact. */
export function unzip(archive: Buffer = Buffer.alloc(0)): Record<string, string> {
  return Object.fromEntries(Object.entries(unzipSync(archive)).map(([path, bytes]) => [path, strFromU8(bytes)]));
}
