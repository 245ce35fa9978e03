# Measures the base and the pull request alternately on one card. It needs no stored baseline and sees smaller changes.
name: Performance

on:
  pull_request:

jobs:
  perf:
    runs-on: [self-hosted, mi300x]
    permissions:
      contents: read
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # the test merge's first parent is the base
          persist-credentials: false
      - name: Build both sides
        run: |
          git worktree add --force --detach base HEAD^1
          make -C base bench
          make bench
      - uses: OWNER/rocprof-gate@v2
        with:
          baseline-run: cd base && ./build/bench
          run: ./build/bench
