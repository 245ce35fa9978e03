# For a repository that takes pull requests from forks, together with forks-comment.yml. Require the check "report".
# A fork's code runs on the GPU runner, so require approval for all outside collaborators' runs.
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
    runs-on: [self-hosted, mi300x]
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
          name: bench
          build: make bench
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
      - uses: OWNER/rocprof-gate@v2
        with:
          mode: report
          needs: ${{ toJSON(needs) }}
