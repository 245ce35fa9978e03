name: checkout
description: Stands in for actions/checkout under act, whose own copy of the workspace has no .git.
inputs:
  fetch-depth:
    description: How many commits to fetch.
    default: "1"
  persist-credentials:
    description: None are ever kept.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        DEPTH: ${{ inputs.fetch-depth }}
      run: |
        git init --quiet
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        git fetch --quiet --depth "$DEPTH" "$ORIGIN_PATH" "$GITHUB_SHA"
        git checkout --quiet --force "$GITHUB_SHA"
