export const MAGIC = {
  elf: '\x7fELF',
  archive: '!<arch>\n',
  bundle: '__CLANG_OFFLOAD_BUNDLE__',
  compressedBundle: 'CCOB',
};

/** Whether a file that starts like this may hold GPU code. */
export const isBinary = (head: string) => Object.values(MAGIC).some((magic) => head.startsWith(magic));
