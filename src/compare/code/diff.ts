// The difference between two listings. Instructions count as equal without their registers.
import { structuredPatch } from 'diff';
import type { KernelCode } from '../../profile/code.ts';
import { unpackListing, withoutRegisters } from '../../profile/listing.ts';

const MOST_EDITS = 1500;
const MOST_LINES = 600;

function hunksOf(before: string[], after: string[], plain: (text: string) => string): string[] | undefined {
  const [older = '', newer = ''] = [before, after].map((lines) => plain(`${lines.join('\n')}\n`));
  const patch = structuredPatch('', '', older, newer, '', '', { context: 3, maxEditLength: MOST_EDITS });
  return patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [was, now] = [oldStart - 1, newStart - 1];
    const shown = lines.map(([mark]) => {
      if (mark !== '+') was++;
      return mark === '-' ? `-${before[was - 1]}` : `${mark}${after[now++]}`;
    });
    return [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...shown];
  });
}

export function codeDiff(before: KernelCode, after: KernelCode): string | undefined {
  const [older, newer] = [before, after].map(({ listing }) => listing && unpackListing(listing)?.trimEnd().split('\n'));
  if (!older || !newer) return undefined;
  const whole = hunksOf(older, newer, withoutRegisters);
  // Where only the registers differ, they are the change.
  const found = whole?.length === 0 ? hunksOf(older, newer, (text) => text) : whole;
  const start = (lines: string[]) => lines.slice(0, MOST_EDITS / 2);
  const lines = found ?? hunksOf(start(older), start(newer), withoutRegisters) ?? [];
  const rest = !found || lines.length > MOST_LINES ? ['@@ the rest is left out @@'] : [];
  return [...lines.slice(0, MOST_LINES), ...rest].join('\n') || undefined;
}
