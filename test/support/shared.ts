import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.ts';

/** Recordings from real GPUs lie beside the checkout and are read in place. Tests that need them skip without them. */
const SHARED = join(ROOT, '..', 'shared');
export const hasCorpus = existsSync(join(SHARED, 'corpus'));
export const corpus = (...path: string[]) => join(SHARED, 'corpus', ...path);

/** rocpd needs node:sqlite, which Node 20 lacks. */
export const hasSqlite = process.getBuiltinModule('node:sqlite') !== undefined;
