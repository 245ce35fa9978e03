// esbuild names a chunk by a hash of its text and of all that it imports, so one edit would rename most of dist/.
import { basename } from 'node:path';

/** `src/formats/read.ts` gives `formats.read`. Chunks lie beside the entries, which they find by a relative URL. */
const flatten = (path) =>
  path
    .replace(/^src\/|^.*node_modules\/@?/, '')
    .replace(/\.\w+(\?.*)?$/, '')
    .replaceAll('/', '.');

function nameOf({ entryPoint, inputs }) {
  if (entryPoint) return flatten(entryPoint);
  const paths = Object.keys(inputs).sort();
  const first = paths.find((path) => !path.includes('node_modules/')) ?? paths[0];
  return `${first ? flatten(first) : 'runtime'}.shared`;
}

/** A name for each hashed chunk among a metafile's `outputs`: after the module that it loads, or the first that it holds. */
export function chunkNames(outputs, entryFiles) {
  const names = new Map();
  const taken = new Set(entryFiles);
  for (const [path, output] of Object.entries(outputs)) {
    if (entryFiles.includes(basename(path))) continue;
    let name = `${nameOf(output)}.js`;
    for (let count = 2; taken.has(name); count++) name = `${nameOf(output)}.${count}.js`;
    taken.add(name);
    names.set(basename(path), name);
  }
  return names;
}
