# A training step, with each kernel attributed to the operator that launched it.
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
      - name: Install the package beside the runner's PyTorch
        run: |
          python3 -m venv --system-site-packages .venv
          .venv/bin/pip install --editable .
      - uses: OWNER/rocprof-gate@v1
        with:
          setup: .venv/bin/python train.py --steps 2 # fills the compile and autotune caches
          run: .venv/bin/python train.py --steps 30
          operators: true
