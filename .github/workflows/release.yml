# Publishing the release vX.Y.Z moves the tag vX, which workflows name, to it.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  major-tag:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version, and dist/ is built from this source
        run: |
          test "$TAG" = "v$(node --print 'require("./package.json").version')"
          npm ci
          npm run bundle
          test -z "$(git status --porcelain)"
      - name: Move the major tag, unless it has a newer release
        run: |
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep --invert-match --max-count=1 -e -)"
          if [ "$newest" = "$TAG" ]; then git push --force origin "HEAD:refs/tags/$major"; fi
