PYTHON ?= python3
BIN := .venv/bin

.PHONY: install run test lint pins

install: .venv/installed

run: .venv/installed
	exec $(BIN)/rummy serve $(ARGS)

test: lint
	@command -v redis-server >/dev/null || scripts/apt-install redis-server \
		|| echo "Could not install redis-server: the tests that need it will be skipped."
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pins:
	rm -rf .venv
	$(MAKE) $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	sed -i '2,$$d' constraints.txt
	$(BIN)/pip freeze --exclude-editable >> constraints.txt

# Debian ships Python without the part of venv that installs pip.
$(BIN)/pip:
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/apt-install python3-venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/installed
