# Posts the comment that a fork's own run of forks.yml may not. It must be on the default branch, and checks out nothing.
name: Performance comment

on:
  workflow_run:
    workflows: [Performance]
    types: [completed]

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read # reads rocprof-gate.yml
      pull-requests: write
    steps:
      - uses: OWNER/rocprof-gate@v2
        with:
          mode: report
          fail-on: never # the fork's own run has the required check
