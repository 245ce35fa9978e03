# The gate on a real MI-series GPU: a harmless rebuild must pass, and a build with LDS bank conflicts must not.
name: Hardware

on:
  workflow_dispatch:
    inputs:
      runner:
        description: The label of a self-hosted runner with an AMD Instinct GPU and ROCm
        default: mi300x

permissions:
  contents: read

jobs:
  hip:
    runs-on: [self-hosted, "${{ inputs.runner }}"]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make -C examples/hip
      - name: The same build on both sides
        uses: ./
        with:
          name: unchanged
          baseline-run: examples/hip/transpose
          run: examples/hip/transpose
          counters: full
          fail-on: regression inconclusive no-baseline
      - name: A build without the padding
        id: unpadded
        uses: ./
        with:
          name: unpadded
          baseline-run: examples/hip/transpose
          run: examples/hip/transpose-unpadded
          fail-on: never
      - name: It was caught
        env:
          VERDICT: ${{ steps.unpadded.outputs.verdict }}
        run: test "$VERDICT" = regression
