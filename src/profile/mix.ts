/** The classes of a kernel's instruction mix. They count instructions in the code, not executions of them. */
export const MIX = {
  instructions: 'instructions',
  matrix: 'matrix instructions',
  loads: 'global loads',
  loadBytes: 'bytes of global loads',
  stores: 'global stores',
  storeBytes: 'bytes of global stores',
  atomics: 'global atomics',
  lds: 'LDS accesses',
  waits: 'waits',
  barriers: 'barriers',
  toDouble: 'conversions to double',
  divisions: 'divisions',
  calls: 'calls',
  scratch: 'scratch accesses',
  scratchInLoops: 'scratch accesses in loops',
};

export type MixClass = keyof typeof MIX;
/** A class that is absent has no instructions. */
export type Mix = Partial<Record<MixClass, number>>;
