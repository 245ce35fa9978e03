# Publishes the trend of every workload on GitHub Pages after each recording. Set the Pages source to "GitHub Actions".
name: Performance trend

on:
  workflow_run:
    workflows: [Performance]
    branches: [main]
    types: [completed]

concurrency:
  group: pages

jobs:
  publish:
    if: github.event.workflow_run.event != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npx --yes github:OWNER/rocprof-gate#v2 history --format html --output site/index.html
        env:
          ROCPROF_GATE_GITHUB_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4
