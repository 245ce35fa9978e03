# For a GPU that cannot measure every merge: main is recorded once a night. With `build`, a pull request that looks slower
# is compared with its own base, so it is not blocked for what was merged since.
name: Performance

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      commit:
        description: An older commit of main to record. By default, the newest

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

jobs:
  perf:
    runs-on: [self-hosted, mi300x]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments, also on merged pull requests when main gets slower
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ inputs.commit }}
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          build: make bench
          run: ./build/bench
          fail-on: regression merged-regression
