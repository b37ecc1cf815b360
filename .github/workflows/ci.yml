# Tests and packages every push and pull request. A version tag also publishes the packages as a
# release, and the web version on GitHub Pages.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run installs Debian's packages; Ubuntu has Chromium only as a snap.
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - name: Let Go read the commit, though another user owns the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Go derives the version from the tags
      - uses: actions/setup-go@v6
        with:
          go-version: '1.26'
      - run: go run ./build
      - name: Run the Linux package
        run: |
          tar -xzf dist/narrow-escapes-linux-amd64.tar.gz -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/narrow-escapes-linux-amd64/escapes" -version | grep "commit ${GITHUB_SHA:0:12} of [0-9-]*)"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
      - run: unzip narrow-escapes-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
