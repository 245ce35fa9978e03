# For a repository that takes pull requests from forks, together with forks-comment.yml. Require the check "report".
# A fork's code runs on the GPU runner, so require approval for all outside collaborators' runs.
name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  measure:
    runs-on: [self-hosted, mi300x]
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
          name: bench
          run: ./build/bench

  report:
    needs: measure
    if: always() # GitHub counts a skipped check as passed
    runs-on: ubuntu-latest
    permissions: # for a fork, GitHub lowers these to read
      actions: read
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/rocprof-gate@v1
        with:
          mode: report
