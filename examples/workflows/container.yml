# The whole job runs in a ROCm image. Pin its tag, so that a new ROCm arrives in a pull request of its own.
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
    container:
      image: rocm/dev-ubuntu-24.04:7.0-complete
      options: --device /dev/kfd --device /dev/dri --group-add video --security-opt seccomp=unconfined
      volumes:
        - /tmp:/host-tmp # holds the locks that keep two jobs off one GPU
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - name: Install git, which the checkout and the baselines need
        run: apt-get update && apt-get install --yes git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          build: make bench
          run: ./build/bench
          lock-dir: /host-tmp
