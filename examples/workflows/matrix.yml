# Two workloads on two GPUs, with one comment and one required check: "report". No GPU runner gets a write token.
name: Performance

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [main, "release/**", "release-*"]

# A push ends the run before it. A label waits for that run, and uses its result.
concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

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
      pull-requests: read # finds this commit's result after a label
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          mode: measure
          name: bench-${{ matrix.iterations }}
          build: make bench
          run: ./build/bench --iterations ${{ matrix.iterations }}

  report:
    needs: measure
    if: always() # GitHub counts a skipped check as passed
    runs-on: ubuntu-latest
    permissions:
      actions: read # finds an earlier attempt's results
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: OWNER/rocprof-gate@v2
        with:
          mode: report
          needs: ${{ toJSON(needs) }}
