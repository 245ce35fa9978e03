# The runner is on a login node, with its workspace on a file system that the compute nodes share.
name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  perf:
    runs-on: [self-hosted, slurm-login]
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
          launcher: srun --partition gpu --nodes 2 --ntasks-per-node 4 --gpus-per-task 1 --exclusive
          run: ./build/solver --steps 50
          output-dir: ${{ github.workspace }}/../rocprof-output # every rank must see it at this path
          timeout: 2h # each run's wait in the queue counts
          time-budget: 4h
