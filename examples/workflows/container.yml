# The whole job runs in a ROCm image. Pin its tag: another ROCm major or minor version starts new baselines.
name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [main, "release/**"]

jobs:
  perf:
    runs-on: [self-hosted, mi300x]
    container:
      image: rocm/dev-ubuntu-24.04:7.0-complete
      options: --device /dev/kfd --device /dev/dri --group-add video --security-opt seccomp=unconfined
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - name: Install git, which the checkout and the baselines need
        run: apt-get update && apt-get install --yes git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make bench
      - uses: OWNER/rocprof-gate@v1
        with:
          run: ./build/bench
