# The runner is on a login node, with its workspace on a file system that the compute nodes share.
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
    runs-on: [self-hosted, slurm-login]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          launcher: srun --partition gpu --nodes 2 --ntasks-per-node 4 --gpus-per-task 1 --exclusive
          build: make solver
          run: ./build/solver --steps 50
          output-dir: ${{ github.workspace }}/../rocprof-output # every rank must see it at this path
          timeout: 2h # each run's wait in the queue counts
          time-budget: 4h
