name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/quick

  starting:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install what drives the browser
        run: python -m pip install --constraint requirements/dev.lock nbformat playwright psutil
      - name: Install the kit as a teacher does, and play on each server
        run: python -m tests.system.starting --pictures pictures
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: pictures-${{ matrix.os }}-${{ matrix.python }}
          path: pictures
