PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test test-pretrained lint notebooks clean

demo: $(VENV)/.installed
	$(BIN)/explainwidgets demo -o demo.html

test: $(VENV)/.installed-test
	$(BIN)/python -m pytest -n auto --dist loadfile $(ARGS)

# Downloads two models from Hugging Face.
test-pretrained: $(VENV)/.installed-test $(VENV)/.installed-test-torch
	$(BIN)/python -m pytest -m pretrained $(ARGS)

lint: $(VENV)/.installed-test $(VENV)/.installed-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

# Runs the example notebooks, and stores their static outputs. Takes the README's pictures.
notebooks: $(VENV)/.installed-test
	$(BIN)/python -m tests.notebooks.refresh
	$(BIN)/python -m tests.notebooks.pictures

clean:
	rm -rf $(VENV) node_modules demo.html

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
