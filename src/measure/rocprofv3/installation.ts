/** A bash word for the folders of ROCm's programs. From 7.13 only the meta package links /opt/rocm/bin to core. */
export const ROCM_FOLDERS = `{"\${ROCM_PATH:-/opt/rocm}",/opt/rocm}{,/core,/core-*}/bin`;
