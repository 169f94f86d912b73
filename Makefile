PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo sample test lint bench install card

demo: install
	$(BIN)/weathergage demo $(ARGS)

sample: install
	$(BIN)/weathergage sample sample

card:
	$(PYTHON) systemd/card/bundle.py dist/weathergage-card.zip

test: $(VENV)/.test
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

bench: $(VENV)/.test $(VENV)/.bench

install: $(VENV)/.installed

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Weathergage needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable . $(PINS)
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench $(VENV)/.webkit: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]' $(PINS)
	@touch $@

node_modules: package.json
	npm install --no-audit --no-fund --no-package-lock
	@touch $@
