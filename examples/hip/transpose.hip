// A tiled transpose and a saxpy. With PADDING=0 a column of the tile lies in one LDS bank, and its reads conflict.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int kTile = 64;
constexpr int kRows = 4;
constexpr int kSide = 4096;
constexpr int kCount = kSide * kSide;
constexpr int kSteps = 200;

static void check(hipError_t status) {
  if (status == hipSuccess) return;
  std::fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(status));
  std::exit(1);
}

__global__ void transpose(const float* in, float* out) {
  __shared__ float tile[kTile][kTile + PADDING];
  const int left = blockIdx.x * kTile;
  const int top = blockIdx.y * kTile;
  const int column = threadIdx.x;
  for (int row = threadIdx.y; row < kTile; row += kRows) tile[row][column] = in[(top + row) * kSide + left + column];
  __syncthreads();
  for (int row = threadIdx.y; row < kTile; row += kRows) out[(left + row) * kSide + top + column] = tile[column][row];
}

__global__ void saxpy(float a, const float* x, float* y) {
  const int at = blockIdx.x * blockDim.x + threadIdx.x;
  y[at] += a * x[at];
}

int main() {
  constexpr size_t bytes = kCount * sizeof(float);
  std::vector<float> host(kCount);
  for (int at = 0; at < kCount; at++) host[at] = at % kSide;

  float *in, *out;
  check(hipMalloc(&in, bytes));
  check(hipMalloc(&out, bytes));
  check(hipMemcpy(in, host.data(), bytes, hipMemcpyHostToDevice));
  for (int step = 0; step < kSteps; step++) {
    transpose<<<dim3(kSide / kTile, kSide / kTile), dim3(kTile, kRows)>>>(in, out);
    saxpy<<<kCount / 256, 256>>>(2.0f, in, out);
  }
  check(hipGetLastError());
  check(hipMemcpy(host.data(), out, bytes, hipMemcpyDeviceToHost));

  for (int at = 0; at < kCount; at++) {
    if (host[at] == at / kSide + 2.0f * (at % kSide)) continue;
    std::fprintf(stderr, "Element %d is wrong.\n", at);
    return 1;
  }
  return 0;
}
