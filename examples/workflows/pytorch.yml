# A training step, with each kernel attributed to the operator that launched it.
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
          build: | # beside the runner's PyTorch
            python3 -m venv --system-site-packages .venv
            .venv/bin/pip install --editable .
          setup: .venv/bin/python train.py --steps 2 # fills the compile and autotune caches
          run: .venv/bin/python train.py --steps 30
          operators: true
