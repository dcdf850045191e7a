PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
AQT := aqt==26.9.3
MARKS ?= not sweep

.PHONY: run test sweeps lint check manual bench transcripts catalogues

run: $(VENV)/installed
	$(BIN)/quizgen build

# Compiled first, since many tests start the command, and Python may be told to keep no bytecode.
test: $(VENV)/installed-test .anki-reviewer
	$(BIN)/python -m compileall -q quizgen
	$(BIN)/pytest -n auto --dist worksteal -m "$(MARKS)"

sweeps:
	$(MAKE) test MARKS=sweep

check: $(VENV)/installed
	$(BIN)/quizgen check --strict

lint: $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

manual: $(VENV)/installed-test .anki-reviewer
	$(BIN)/python -m docs.tools.tables
	$(BIN)/python -m docs.tools.pictures

# Compiled first, as pip leaves an installed package.
bench: $(VENV)/installed-test .anki-reviewer
	$(BIN)/python -m compileall -q quizgen
	for name in beside_release start_up generation algebra formula_marking exam_speed anki_flip scaling scanning review_speed grade_speed; do $(BIN)/python -m benchmarks.$$name || exit; done

transcripts: $(VENV)/installed
	$(BIN)/python -m tests.cards.transcripts

catalogues: $(VENV)/installed
	$(BIN)/python -m docs.tools.catalogues

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@

# Anki's reviewer script and MathJax, without Qt. If the download fails, the tests that need them skip.
.anki-reviewer: | $(BIN)/python
	-$(BIN)/python -m pip install --quiet --no-deps --no-compile --target $@ $(AQT)
