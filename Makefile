PYTHON ?= python3
BIN := .venv/bin
FRAMEWORKS := tests/agents/a2a/frameworks/requirements
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

QUICK := $(addprefix tests/,api/test_api.py analysis/test_contrasts.py analysis/test_gate.py analysis/test_rates.py \
  authoring guards hub importers language record runner/test_plan.py scenario test_labels.py wire)

.PHONY: setup demo check quick test lint bench programs frameworks pin

setup: .venv/.dev

demo: .venv/.base
	@$(BIN)/a2lab demo

check: .venv/.dev
	@$(MAKE) --no-print-directory --jobs 2 lint quick

quick: .venv/.dev
	$(BIN)/pytest --quiet $(QUICK)

test: lint programs frameworks
	$(BIN)/pytest -n 2 --dist loadfile
	$(BIN)/a2lab check all

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Inspect AI, the peer in one benchmark, is installed only here. Run this on an idle machine.
bench: .venv/.dev
	$(INSTALL) --editable '.[bench]'
	@failed=0; for script in benchmarks/*.py; do echo "== $$script"; $(BIN)/python $$script || failed=1; done; exit $$failed

# The real Claude Code and Codex, for the tests that seat them. Without npm those tests skip.
programs: .programs/.installed

.programs/.installed: Makefile
	if command -v npm >/dev/null; then \
	  npm install --silent --prefix .programs --ignore-scripts --no-save --no-package-lock --no-audit --no-fund \
	    @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 && touch $@; \
	fi

# Google ADK, Strands and fasta2a, for the tests that seat their servers. Strands needs an older A2A SDK than ours.
frameworks: .frameworks/.installed

.frameworks/.installed: $(FRAMEWORKS).txt
	$(PYTHON) -m venv --clear .frameworks
	.frameworks/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# After a change to the dependencies in pyproject.toml or $(FRAMEWORKS).in. Needs uv.
pin:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --extra bench --no-header --no-annotate \
	  --output-file constraints.txt pyproject.toml
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
	  --output-file $(FRAMEWORKS).txt $(FRAMEWORKS).in

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "a2lab needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing a2lab into .venv ..."
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.base
