// A second source file, which gets a bundle of its own.
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
extern "C" __attribute__((global)) void fill(float* data) { data[__builtin_amdgcn_workitem_id_x()] = 1; }
