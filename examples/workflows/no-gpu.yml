# Checks the machine code on a hosted runner: new spills or scratch block, and lost occupancy warns.
# It needs a compiler and no GPU, so it can run on every pull request, forks included.
name: Machine code

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  code:
    runs-on: ubuntu-latest
    container: rocm/dev-ubuntu-24.04:7.2 # hipcc and llvm-objdump
    permissions: # for a fork, GitHub lowers these to read
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - run: apt-get update && apt-get install -y git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make bench HIPFLAGS="-O3 --offload-arch=gfx942" # with no GPU, hipcc must be told the target
      - uses: OWNER/rocprof-gate@v2
        with:
          name: machine-code
          profile: build/bench
          target: gfx942
