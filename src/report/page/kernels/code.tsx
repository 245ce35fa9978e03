// A kernel's machine code: how it changed, and where in it the time went.
import type { PageCode } from '../data.ts';
import { WordTable } from '../words.tsx';

const LINE_CLASSES: Record<string, string> = { '+': 'added', '-': 'taken', '@': 'hunk' };

export function KernelCode({ code: { tables, diff } }: { code: PageCode }) {
  return (
    <>
      {tables.map((table) => (
        <WordTable table={table} class={table.columns.length > 2 ? 'stacked' : 'amounts'} />
      ))}
      {diff && (
        <details open>
          <summary>What changed in the machine code</summary>
          <pre class="diff">
            {diff.split('\n').map((line) => (
              <span class={LINE_CLASSES[line.charAt(0)]}>{`${line}\n`}</span>
            ))}
          </pre>
        </details>
      )}
    </>
  );
}
