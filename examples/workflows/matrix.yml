# Two workloads on two GPUs, with one comment and one required check: "report". No GPU runner gets a write token.
name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        gpu: [mi250x, mi300x]
        iterations: [20, 60]
    runs-on: [self-hosted, "${{ matrix.gpu }}"]
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make bench
      - uses: OWNER/rocprof-gate@v1
        with:
          mode: measure
          name: bench-${{ matrix.iterations }}
          run: ./build/bench --iterations ${{ matrix.iterations }}

  report:
    needs: measure
    if: always() # GitHub counts a skipped check as passed
    runs-on: ubuntu-latest
    permissions:
      actions: read # notices a job that left no result
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: OWNER/rocprof-gate@v1
        with:
          mode: report
