// Fails on an import that runs up the list of layers, and on any reach from the core to a file, process or network.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { dirname, join, normalize, sep } from 'node:path';

const EDGE = 'action cli gate setup github baselines git measure formats code config system'.split(' ');
const CORE = 'report compare metrics profile hardware stats'.split(' ');
/** Files at the top of src/ serve every layer. */
const LAYERS = [...EDGE, ...CORE, 'types', ''];

const [root = 'src'] = process.argv.slice(2);
const layerOf = (path) => (path.includes(sep) ? path.split(sep)[0] : '');
const reachesOut = (name) => name.startsWith('node:') || builtinModules.includes(name) || name.startsWith('@actions/');

function faultsOf(file) {
  const layer = layerOf(file);
  if (!LAYERS.includes(layer)) return [`is in no layer. Add ${layer}/ to the list, and to docs/architecture.md`];
  const text = readFileSync(join(root, file), 'utf8');
  const isCore = !EDGE.includes(layer);
  const imports = [...text.matchAll(/(?:\bfrom |\bimport\(?\s*)'([^']+)'/g)].map(([, name]) => name);
  const faults = imports.flatMap((name) => {
    if (!name.startsWith('.')) return isCore && reachesOut(name) ? `imports ${name}, and the core does no I/O` : [];
    const target = layerOf(normalize(join(dirname(file), name)));
    const isAbove = target !== '..' && LAYERS.indexOf(target) < LAYERS.indexOf(layer);
    return isAbove || (layer === 'action' && target === 'cli') ? `imports ${name}, which is not below ${layer}/` : [];
  });
  const global = isCore && /\bprocess\.(env|argv|cwd|exit|std|kill|pid|getBuiltin)\w*|\bfetch\(/.exec(text)?.[0];
  return global ? [...faults, `uses ${global}, and the core does no I/O`] : faults;
}

const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) => faultsOf(file).map((fault) => `${join(root, file)} ${fault}.`));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
