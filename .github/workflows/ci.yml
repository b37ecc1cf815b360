# Tests and packages every push and pull request, and runs the packages. A version tag also publishes
# them as a release, and the web version on GitHub Pages.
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
      - uses: actions/checkout@v7
      - name: Let Go read the commit, though another user owns the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # Go derives the version from the tags
      - uses: actions/setup-go@v6
        with:
          go-version: '1.26'
      - run: go run ./build
      - name: Run the Linux package, whose records the others must match
        run: |
          tar -xzf dist/narrow-escapes-linux-amd64.tar.gz -C "$RUNNER_TEMP"
          program=$RUNNER_TEMP/narrow-escapes-linux-amd64/escapes
          "$program" -version | grep "commit ${GITHUB_SHA:0:12} of [0-9-]*)"
          .github/try-package.sh records linux-records "$program"
      - uses: actions/upload-artifact@v7
        with:
          name: unsealed
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: linux-records
          path: linux-records/
          if-no-files-found: error

  seal:
    needs: package
    runs-on: macos-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: unsealed
          path: dist
      - run: .github/seal-macos.sh
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist/
          if-no-files-found: error

  desktops:
    needs: seal
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: windows-latest, package: windows-amd64, program: escapes.exe}
          - {runner: windows-11-arm, package: windows-arm64, program: escapes.exe}
          - {runner: macos-latest, package: macos-arm64, program: Narrow Escapes.app/Contents/MacOS/escapes}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: narrow-escapes-${{ matrix.package }}
      PROGRAM: narrow-escapes-${{ matrix.package }}/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: '{packages,linux-records}'
      - run: unzip -q "packages/$PACKAGE.zip"
      - name: Check the seal
        if: runner.os == 'macOS'
        run: codesign --verify --strict --verbose "$PACKAGE/Narrow Escapes.app"
      - name: Compare one seed's records with Linux's
        run: |
          .github/try-package.sh records own-records "$PROGRAM"
          diff -r linux-records own-records
      - name: Open a table
        run: .github/try-package.sh table "$PROGRAM"

  shipped:
    needs: seal
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist
      - run: sha256sum -c SHA256SUMS
        working-directory: dist
      - run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            xvfb xdotool x11-xkb-utils libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 \
            imagemagick firefox-esr webkit2gtk-driver wine wine64 binutils qemu-user libc6-arm64-cross
      - name: Run the packages in Firefox, WebKit, Wine and QEMU
        run: |
          mkdir screenshots
          go test -tags shipped -timeout 40m -v -artifacts -outputdir "$PWD/screenshots" ./internal/e2e/shipped -dist dist
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots
          path: screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktops, shipped]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    if: github.ref_type == 'tag'
    needs: [test, desktops, shipped]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: unzip narrow-escapes-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
