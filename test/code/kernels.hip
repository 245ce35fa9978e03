// Kernels that compile without ROCm. WORSE gives most of them one flaw each; the other switches change one thing.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define BOUNDS(size) __attribute__((amdgpu_flat_work_group_size(1, size)))
#define NOINLINE __attribute__((noinline))
#define LANE __builtin_amdgcn_workitem_id_x()
#define SYNC() (__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"), __builtin_amdgcn_s_barrier())
#ifndef WORSE
#define WORSE 0
#endif
#ifndef CALLEE
#define CALLEE 3
#endif
#ifndef POINTED
#define POINTED 5
#endif
#ifndef LOOKUP
#define LOOKUP 2
#endif
#ifndef SAXPY
#define SAXPY saxpy
#endif

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
typedef float float4 __attribute__((ext_vector_type(4)));

#ifdef NEIGHBOUR
__device__ float neighbour_data[999] = {1};
static __device__ NOINLINE float neighbour_callee(float x) { return x * neighbour_data[(int)x]; }
__global__ void neighbour(float* out) { out[LANE] = neighbour_callee(out[LANE]); }
#endif

__global__ void SAXPY(float a, const float* x, float* y) { y[LANE] += a * x[LANE]; }

template <int VALUES> __device__ void keep_alive(float* data, int steps) {
  float values[VALUES];
#pragma unroll
  for (int i = 0; i < VALUES; i++) values[i] = data[LANE + 1024 * i];
#pragma nounroll
  for (int step = 0; step < steps; step++) {
#pragma unroll
    for (int i = 0; i < VALUES; i++) values[i] = values[i] * values[(i + 7) % VALUES] + 1;
  }
#pragma unroll
  for (int i = 0; i < VALUES; i++) data[LANE + 1024 * i] = values[i];
}

extern "C" __global__ void stencil(float* data, int steps) { keep_alive<WORSE ? 160 : 16>(data, steps); }
extern "C" __global__ BOUNDS(256) void hungry(float* data, int steps) { keep_alive<WORSE ? 100 : 16>(data, steps); }

extern "C" __global__ void lookup(float* data, int at) {
  float table[WORSE ? 512 : LOOKUP];
#pragma nounroll
  for (int i = 0; i < sizeof table / 4; i++) table[i] = data[LANE + i];
  data[LANE] = table[at];
}

namespace blas {
template <typename T, int SIZE> __global__ BOUNDS(256) void tile(T* data, int at) {
  __shared__ T shared[WORSE ? 8 * SIZE : SIZE];
  shared[LANE] = data[LANE];
  SYNC();
  data[LANE] = shared[at];
}
template __global__ void tile<float, 2000>(float*, int);
}

extern "C" __global__ BOUNDS(256) void gemm(const float* a, const float* b, float4* c, int depth) {
  float4 sum = 0;
#pragma nounroll
  for (int k = 0; k < depth; k++) {
    float x = a[LANE + 64 * k], y = b[LANE + 64 * k];
    sum = WORSE ? sum * x + y : __builtin_amdgcn_mfma_f32_16x16x4f32(x, y, sum, 0, 0, 0);
  }
  c[LANE] = sum;
}

extern "C" __global__ void copy(float4* to, const float* from) {
  const float* at = from + (WORSE ? 1 : 4) * LANE;
  const int step = WORSE ? 256 : 1;
  to[LANE] = {at[0], at[step], at[2 * step], at[3 * step]};
}

extern "C" __global__ void scale(float* data) {
#if WORSE
  data[LANE] = data[LANE] * 0.1 + 0.3;
#else
  data[LANE] = data[LANE] * 0.1f + 0.3f;
#endif
}

extern "C" __global__ void reduce(float* data) {
  __shared__ float shared[1024];
  shared[LANE] = data[LANE];
  SYNC();
  float sum = 0;
#pragma unroll
  for (int i = 1; i < 5; i++) {
    sum += shared[LANE ^ (64 * i)];
    if (WORSE) SYNC();
  }
  data[LANE] = sum;
}

// Without restrict, each load waits for the store before it.
#if WORSE
extern "C" __global__ void aliased(int* to, const int* from) {
#else
extern "C" __global__ void aliased(int* __restrict to, const int* __restrict from) {
#endif
  int sum = 0;
#pragma unroll
  for (int i = 0; i < 8; i++) to[LANE + 1024 * i] = sum = WORSE ? from[LANE + 1024 * i] : from[LANE] + i;
}

// Twice the unrolling is no flaw.
extern "C" __global__ void unrolled(float* data, int steps) {
  __shared__ float shared[1024];
#pragma nounroll
  for (int step = 0; step < steps; step++) {
#pragma unroll
    for (int i = 0; i < (WORSE ? 8 : 4); i++) {
      shared[LANE] = data[LANE + 1024 * i];
      SYNC();
      data[LANE + 1024 * i] = shared[LANE ^ 65];
    }
  }
}

__device__ float weights[64];
static __device__ const float powers[] = {1, 2, 4, 8, 16, 33};
static __device__ NOINLINE float inner(float x) { return x * CALLEE + weights[(int)x]; }
static __device__ NOINLINE float outer(float x) { return inner(x) * powers[(int)x]; }
extern "C" __global__ void caller(float* data) { data[LANE] = outer(data[LANE]); }

static __device__ float first(float x) { return x + 1; }
static __device__ float second(float x) { return x * POINTED; }
__device__ float (*operations[])(float) = {first, second};
extern "C" __global__ void dispatcher(float* data, int which) { data[LANE] = operations[which](data[LANE]); }
