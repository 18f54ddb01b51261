# Tests every change. A tag such as v0.2.0 also builds the archives, and drafts a release with them.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-bookworm
      # Some tests wait for an orphaned process to be gone.
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  archive:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12's C library is old enough for most Linux systems.
          - { runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { runner: macos-latest }
          # So that the program needs no Visual C++ runtime.
          - { runner: windows-latest, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y --no-install-recommends debhelper
      - if: runner.os != 'Linux'
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .packaging/build
      - name: The program has the tag's version, and plays both games
        run: |
          test "$(target/dist/flipfour --version)" = "flipfour ${GITHUB_REF_NAME#v}"
          for game in reversi connect4; do
            target/dist/flipfour match "$game" --first master --second easy --games 1 --move-time 0.1
          done
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: target/packages/*
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum flipfour* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes-file docs/changelog.md
