# Tests on each system, and builds its wheel and its archive. A tag such as v1.2.3 also puts them in
# a draft release. Nothing goes to a package index.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST_VERSION: "1.95"

jobs:
  test:
    name: Every test, on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install "$RUST_VERSION" --profile default && rustup default "$RUST_VERSION"
      - run: FEWEST_THIRD=all .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, languages: py java js ts cpp }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, languages: py java js ts cpp }
          - { runner: macos-15, target: aarch64-apple-darwin, languages: py java js ts cpp }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, languages: py java js ts cpp }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, languages: py java js ts }
    env:
      # The archive then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: python -m pip install numpy psutil pytest

      - name: Test the library
        run: cargo test --locked --package fewest
      - name: Build the wheel and the archive
        run: scripts/build-release dist
      - name: Test the binary
        run: python -m pytest crates/fewest-cli/tests/system
        env:
          FEWEST: ${{ github.workspace }}/target/archive/fewest-${{ matrix.target }}/fewest${{ runner.os == 'Windows' && '.exe' || '' }}
          FEWEST_LANGUAGES: ${{ matrix.languages }}
      - name: Test the wheel
        run: |
          python -m pip install dist/*.whl
          python -m pytest crates/fewest-python/tests
          test "$(fewest solve range-jumps '[2,3,2,4,4]')" = 2

      - uses: actions/upload-artifact@v7
        with:
          name: fewest-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "$GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
