# Eight ranks on one node. Each rank gets a profiler of its own, and the slowest rank is judged too.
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
  perf:
    runs-on: [self-hosted, mi300x]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          launcher: mpirun -n 8
          build: make solver
          run: ./build/solver --steps 50
