import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kernelName, withoutTuning } from '../../src/profile/names.ts';
import { shortNames } from '../../src/report/names/distinct.ts';
import { corpus, hasCorpus } from '../support/shared.ts';
import { hostileText } from './hostile.ts';

const elementwise = (launcher: string, functor: string) =>
  `void at::native::${launcher}<4, at::native::${functor}, std::array<char*, 3ul> >(int, at::native::${functor})`;
const multiply = (type: string) =>
  `BinaryFunctor<${type}, ${type}, ${type}, at::native::binary_internal::MulFunctor<float> >`;
const tensile = (tail: string) =>
  `Cijk_Alik_Bljk_HHS_BH_Bias_UserArgs_MT128x96x64_MI16x16x1_SN_LDSB0_AFC1_${tail}_WG32_8_1`;

test.each([
  ['saxpy', 'saxpy'],
  ['copy (first half)', 'copy (first half)'],
  ['solver::jacobi(float*, float const*, int)', 'jacobi'],
  ['void (anonymous namespace)::transpose<float, 32u>(float*)', 'transpose<float, 32>'],
  [
    elementwise(
      'vectorized_elementwise_kernel',
      'GeluBackwardCUDAKernelImpl(at::TensorIteratorBase&)::{lambda(float)#1}',
    ),
    'elementwise_kernel<…GeluBackward…>',
  ],
  [elementwise('unrolled_elementwise_kernel', multiply('float')), 'elementwise_kernel<…Mul…>'],
  [
    'void ck::kernel_gemm_xdl_cshuffle_v3<ck::GridwiseGemm_xdl_cshuffle_v3<ck::tensor_layout::gemm::RowMajor, _Float16, 256>, true>(int)',
    'kernel_gemm_xdl_cshuffle_v3<…GridwiseGemm_xdl_cshuffle_v3…>',
  ],
  [
    'void ck_tile::kentry<1, ck_tile::GemmKernel<ck_tile::TileGemmShape<ck_tile::sequence<128, 128, 32>, false> > >(int)',
    'kentry<…Gemm, 128x128x32…>',
  ],
  [tensile('GSU1'), 'Cijk_Alik_Bljk_HHS…MT128x96x64'],
  ['matmul_kernel_0d1d2d3de4de5c', 'matmul_kernel'],
  ['triton_poi_fused_add_relu_3', 'triton_poi_fused_add_relu_3'],
  [
    'triton_red_fused__native_batch_norm_legit_functional_convolution_relu_17',
    'triton_red…native_batch_norm…convolution_relu_17',
  ],
  ['__omp_offloading_34_8975356_saxpy_l8', 'omp saxpy:8'],
  ['__omp_offloading_fd00_4b2a__ZN6Solver4stepEPdi_l120', 'omp step:120'],
  ['_Z5saxpyifPKfPf', 'saxpy'],
  ['_Z9transposeIfLi32ELb1EEvPT_PKS0_', 'transpose<float, 32, true>'],
  ['_ZN12_GLOBAL__N_17softmaxIDF16bLi8EEEvPT_', 'softmax<__bf16, 8>'],
])('%s reads %s', (name, short) => expect(shortNames([name])).toEqual([short]));

test.each([
  ['matmul_kernel_0d1d2d3de4de5c', 'matmul_kernel'],
  ['fill_0d1', 'fill'],
  ['conv_3d', 'conv_3d'],
  ['layer_012', 'layer_012'],
])('short names and matching agree that %s is the kernel %s', (name, kernel) => {
  expect([...shortNames([name]), withoutTuning(name)]).toEqual([kernel, kernel]);
});

test('kernels that would look alike gain what differs between them', () => {
  const vectorized = (type: string) => elementwise('vectorized_elementwise_kernel', multiply(type));
  expect(shortNames([vectorized('float'), vectorized('c10::BFloat16'), tensile('GSU1'), tensile('GSU4')])).toEqual([
    'elementwise_kernel<…Mul, float…>',
    'elementwise_kernel<…Mul, BFloat16…>',
    'Cijk_Alik_Bljk_HHS…MT128x96x64_MI16x16x1 [GSU1]',
    'Cijk_Alik_Bljk_HHS…MT128x96x64_MI16x16x1 [GSU4]',
  ]);
  expect(shortNames(['cpu::fill(int)', 'gpu::fill(int)', 'scale(float*)', 'scale(double*)'])).toEqual([
    'cpu::fill',
    'gpu::fill',
    'scale [float]',
    'scale [double]',
  ]);
});

function expectDistinctAndShort(names: string[], longest: number): void {
  const short = shortNames(names);
  expect(new Set(short).size).toBe(new Set(names).size);
  expect(short.filter((name) => name.length > longest || name.trim() !== name || name === '')).toEqual([]);
}

test('different names never look the same, whatever they are', () => {
  const stem = fc.constantFrom(
    '',
    'k',
    'k #1',
    'k(',
    'void k<',
    '_Z',
    '_ZN1kI',
    '__omp_offloading_1_2_',
    `k<${'a, '.repeat(400)}`,
  );
  const name = fc.tuple(stem, hostileText, fc.constantFrom('', '>()', '_l8')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(name, { maxLength: 30, size: 'max' }), (names) => expectDistinctAndShort(names, 200)),
    { seed: 7, numRuns: 300 },
  );
});

test.skipIf(!hasCorpus)("the names in the recordings' rocprofv3 files, all together, stay apart and short", () => {
  const files = readdirSync(corpus(), { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^(v3|torch).*(kernel_trace|counter_collection)\.csv$/.test(file),
  );
  const rowsOf = (file: string): { Kernel_Name: string }[] =>
    parse(readFileSync(corpus(file)), { columns: true, relax_quotes: true, relax_column_count: true });
  const names = new Set(files.flatMap((file) => rowsOf(file).map((row) => kernelName(row.Kernel_Name ?? ''))));
  expect(names.size).toBeGreaterThan(100);
  expectDistinctAndShort([...names], 100);
});
