HIPCC ?= hipcc
# Left to itself, hipcc builds for gfx906 where it sees no GPU. With native it stops instead.
GPU_TARGET ?= native
FLAGS = -O3 --offload-arch=$(GPU_TARGET)

all: transpose transpose-unpadded

transpose: transpose.hip
	$(HIPCC) $(FLAGS) -DPADDING=1 $< -o $@

transpose-unpadded: transpose.hip
	$(HIPCC) $(FLAGS) -DPADDING=0 $< -o $@
