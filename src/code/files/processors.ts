// How a code object says which GPU it is for.

/** The low byte of the ELF flags. Hand-written kernels often have nothing else that names their target. */
export const PROCESSOR_FLAGS = new Map(
  Object.entries({ gfx906: 0x2f, gfx908: 0x30, gfx90a: 0x3f, gfx942: 0x4c, gfx950: 0x4f }),
);

/** The processor in a target's full name, such as amdgcn-amd-amdhsa--gfx942:xnack-. */
export const processorOf = (target: string) => /gfx[\da-f]+(-\d+)?(-generic)?/.exec(target)?.[0];
