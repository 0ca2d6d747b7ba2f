name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1" # the tests read and write their own files as UTF-8
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install it as a user does, and use it
        run: python scripts/check_install.py .
      - run: pip install --only-binary numba,llvmlite -e ".[test]"
      - if: runner.os == 'Linux'
        run: pytest -q -n auto --ignore tests/web/page --ignore tests/web/site
      - if: runner.os != 'Linux' # the other tests use Linux's signals, terminals and permissions
        run: >-
          pytest -q -n auto tests/rules tests/game tests/coach tests/study tests/test_library.py
          tests/search/test_known_values.py tests/search/test_against_brute_force.py
          tests/search/test_every_path.py tests/journal/test_migration.py
