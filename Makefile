PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest
PARALLEL := -n auto --dist loadfile

.PHONY: demo docs test test-slow test-browsers test-installs test-pretrained lint notebooks clean

demo: $(VENV)/.installed
	$(BIN)/explainwidgets demo -o demo.html

docs: $(VENV)/.installed-docs
	$(BIN)/sphinx-build --quiet --fail-on-warning --fresh-env --doctree-dir build/doctrees docs site

test: $(VENV)/.installed-test
	$(PYTEST) $(PARALLEL) $(ARGS)

test-slow: $(VENV)/.installed-test
	$(PYTEST) $(PARALLEL) -m slow $(ARGS)

test-browsers: $(VENV)/.installed-test $(VENV)/.installed-test-browsers
	xvfb-run --auto-servernum $(PYTEST) -m browsers tests/browsers $(ARGS)

test-installs: $(VENV)/.installed-test
	$(PYTEST) -m installs tests/project/test_installs.py $(ARGS)

test-pretrained: $(VENV)/.installed-test $(VENV)/.installed-test-torch
	$(PYTEST) -m pretrained $(ARGS)

lint: $(VENV)/.installed-test $(VENV)/.installed-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

notebooks: $(VENV)/.installed-test
	$(BIN)/python -m tests.notebooks.refresh
	$(BIN)/python -m tests.notebooks.pictures

clean:
	rm -rf $(VENV) node_modules site demo.html

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[$*]"
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
