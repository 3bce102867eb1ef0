# Tests on three systems, and builds the installers. It has been checked with actionlint, but not run.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The package runs on systems at least as new as the one that builds it.
    container:
      image: debian:12
      options: --init --shm-size 1g
    env:
      LANG: C.UTF-8
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: python3 -m tools.installers debian
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: dist/*.deb
          if-no-files-found: error

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # The real window's tests need X11. With CI empty, those that need Chromium are skipped.
      - run: CI='' python tools/test.py --numprocesses logical --ignore tests/real_window
        shell: bash

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, system: windows }
          - { os: macos-latest, system: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python -m tools.installers ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/KitchenTable-*
          if-no-files-found: error
