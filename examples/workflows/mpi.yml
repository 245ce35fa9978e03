# Eight ranks on one node. Each rank gets a profiler of its own, and the slowest rank is judged too.
name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  perf:
    runs-on: [self-hosted, mi300x]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make solver
      - uses: OWNER/rocprof-gate@v1
        with:
          launcher: mpirun -n 8
          run: ./build/solver --steps 50
