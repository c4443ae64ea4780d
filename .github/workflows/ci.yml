# Tests each push. A tag such as v1.0.0 also makes a draft release. See docs/building.md.
name: CI
on: push
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, since Ubuntu has Chromium only as a snap.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - run: python .ci/test

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2025 }
          - { system: linux, runner: ubuntu-24.04 }
          - { system: macos, runner: macos-15 }
          - { system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: .ci/release "$GITHUB_REF_NAME"
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - uses: mamba-org/setup-micromamba@v3
        with: { init-shell: none }
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - if: matrix.system == 'linux'
        name: Allow the trial's sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python .ci/package ${{ matrix.system }} dist
      # After a failure too, for the screenshots.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist
          overwrite: true

  release:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v8
        with: { path: dist, merge-multiple: true }
      - run: .ci/release "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
