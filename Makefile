PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LEXMILL := $(BIN)/lexmill

# A stage is a function under `@stage`, and its name is its make target.
STAGES := $(sort $(shell find pipeline -name '*.py' -exec awk \
	'/^@stage/ {found = 1} found && /^def / {sub(/[^a-z0-9_].*/, "", $$2); print $$2; found = 0}' {} +))

.PHONY: build test lint bench notebooks lab docs clean help $(STAGES)
.NOTPARALLEL:
.PRECIOUS: $(VENV)/.has-%

build: $(VENV)/.has-build ## Build every game's tables (ARGS passes options)
	$(LEXMILL) build $(ARGS)

$(STAGES): $(VENV)/.has-build
	$(LEXMILL) build $@ $(ARGS)

test: $(VENV)/.has-test ## Run the tests
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(VENV)/.has-test ## Check style, types and import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.has-bench ## Measure speed and memory beside baselines (ARGS=--help lists the options)
	$(BIN)/python -m benchmarks $(ARGS)

notebooks: build $(VENV)/.has-notebooks ## Run every notebook, and save its output
	$(BIN)/python notebooks/run.py $(ARGS)

lab: build $(VENV)/.has-lab ## Open the notebooks in JupyterLab
	$(BIN)/jupyter lab notebooks

docs: $(VENV)/.has-build ## Rewrite the parts of the docs that are generated from the code
	$(BIN)/python docs/generate.py

clean: ## Delete builds and caches; dictionaries, edits and configs stay
	rm -rf data/processed/* dist .hypothesis .*_cache
	find pipeline tests benchmarks -name __pycache__ -prune -exec rm -rf {} +

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "  make %-10s %s\n", $$1, $$2}' Makefile
	@echo; echo "One stage and its inputs: make STAGE, one of"; echo $(STAGES) | fold -s -w 76 | sed 's/^/  /'

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@$(BIN)/python -m compileall -q pipeline  # as pip does for an install that is not editable
	@touch $@
