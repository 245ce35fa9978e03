// Fails if a test was skipped. Only where the recordings are absent may the tests that read them be.
import { existsSync, readFileSync } from 'node:fs';

const hasCorpus = existsSync(new URL('../../shared/corpus', import.meta.url));
const { testResults } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const skipped = testResults
  .filter(({ name }) => hasCorpus || !readFileSync(name, 'utf8').includes('hasCorpus'))
  .flatMap(({ assertionResults }) => assertionResults.filter(({ status }) => status !== 'passed'));

for (const { fullName } of skipped) console.error(`Skipped: ${fullName}`);
process.exitCode = skipped.length > 0 ? 1 : 0;
