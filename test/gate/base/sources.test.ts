import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceAmong } from '../../../src/gate/base/sources.ts';
import { scratch } from '../../support/scratch.ts';

test("a kernel's source has its whole name, and is neither prose nor gone", () => {
  const folder = scratch();
  const files = { 'notes.md': 'gemm', 'tail.hip': 'gemm_tail', 'gemm.hip': '__global__ void gemm(float*)' };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  const paths = ['deleted.hip', 'notes.md/was-in-a-folder.hip', ...Object.keys(files)];
  expect(sourceAmong(folder, paths, ['void blas::gemm<float>(float*)'])).toBe('gemm.hip');
});
