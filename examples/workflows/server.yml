# A server that the script starts, drives and stops. Its throughput is judged beside its kernels if rocprof-gate.yml has:
#
#   figures:
#     throughput: { pattern: 'Output token throughput \(tok/s\): +(\S+)', better: higher }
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
      - uses: OWNER/rocprof-gate@v2
        with:
          # Start the server in run and not in setup, which is not profiled. Stop it with SIGTERM, never SIGKILL.
          run: |
            vllm serve /models/small --port 8000 &
            server=$!
            until curl --silent --fail http://127.0.0.1:8000/health; do kill -0 $server; sleep 1; done
            vllm bench serve --model /models/small --port 8000 --dataset-name random --num-prompts 32 --seed 1
            kill -TERM $server
            wait $server || true
