name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: OpenMP, for LightGBM and XGBoost
        if: runner.os == 'macOS'
        run: brew install libomp
      - name: Poppler, which reads printed pages
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y poppler-utils fonts-noto-core
      - run: python -m pip install --editable ".[test]"
      - run: python -m playwright install --with-deps chromium
      - run: python -m pytest -n auto --dist loadfile
        env:
          # Tests of PyTorch skip here. `.ci/run` has them all.
          CI: ""
