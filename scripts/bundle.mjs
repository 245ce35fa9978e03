// Builds dist/ and the JSON Schema.
import { writeFileSync } from 'node:fs';
import { buildDist } from './build-dist.mjs';
import { importTypeScript } from './import-typescript.mjs';

await buildDist();

const { settingsJsonSchema } = await importTypeScript('src/config/json-schema.ts');
writeFileSync('rocprof-gate.schema.json', `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`);
