# Measures, compares, comments and blocks in one job. For a repository whose authors are all trusted.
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
      - uses: OWNER/rocprof-gate@v1
        with:
          build: make bench
          run: ./build/bench
