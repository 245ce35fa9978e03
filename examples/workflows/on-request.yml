# Measures a pull request when a member comments "/perf" on it, or starts this by hand, and reports there. It runs the
# pull request's code with a write token, so read that code first.
name: Performance on request

on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The pull request's number
        required: true

jobs:
  perf: # the id of the job that records the baselines
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/perf') &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association))
    runs-on: [self-hosted, mi300x]
    permissions:
      contents: read
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          ref: refs/pull/${{ inputs.pull-request || github.event.issue.number }}/merge
          persist-credentials: false
      - uses: OWNER/rocprof-gate@v2
        with:
          build: make bench
          run: ./build/bench
          pull-request: ${{ inputs.pull-request }}
