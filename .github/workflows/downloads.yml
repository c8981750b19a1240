# Builds each download and tries it on its own system.
# NOT YET RUN: this file has only been checked with actionlint.
name: Downloads

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: windows, runner: windows-latest }
          - { target: macos, runner: macos-latest }
          - { target: linux, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: npm ci --no-audit --no-fund
      - run: uv run --frozen --group download scripts/build_download.py ${{ matrix.target }}
      - run: uv run --frozen --group dev scripts/try_download.py dist/manyfew-*
      - uses: actions/upload-artifact@v7
        with:
          name: manyfew-${{ matrix.target }}
          path: dist/manyfew-*
          compression-level: 0
