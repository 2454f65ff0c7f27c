PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: all test bench pictures

all: $(READY)
	$(BIN)/civilibot check
	$(BIN)/civilibot build --paper a4,letter

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/civilibot check --deep
	$(BIN)/pytest -n auto --dist loadfile

bench: $(READY)
	$(BIN)/python scripts/bench.py

pictures: all
	$(BIN)/python scripts/pictures.py

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
