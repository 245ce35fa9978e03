HIPCC ?= hipcc

all: transpose transpose-unpadded

transpose: transpose.hip
	$(HIPCC) -O3 -DPADDING=1 $< -o $@

transpose-unpadded: transpose.hip
	$(HIPCC) -O3 -DPADDING=0 $< -o $@
