name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The script installs Debian's packages. The tests under act need a network namespace of their own.
    container:
      image: node:20-bookworm
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
