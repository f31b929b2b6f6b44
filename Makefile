BIN := .venv/bin
SLOW := web cli bots test_packaging.py engine/test_properties.py server/rooms/test_fault_run.py \
	server/table/test_room_machine.py server/rooms/test_several_servers.py server/workers/test_thinking.py \
	server/workers/test_default_server.py server/workers/test_compiling.py server/table/test_promises.py
SKIPPING := echo "The tests that need it will be skipped."

# Tests start hundreds of processes, each of which would compile the project afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run service check test containers programs compiled-bots lint page pins always

install: .venv/installed

run: .venv/installed
	exec $(BIN)/rummy serve $(ARGS)

# Starts the server now and at every boot, with the settings in .env. Run it again after a change.
service: .venv/installed
	@$(BIN)/python scripts/install_service.py

# All but the tests that need a browser, a terminal, compiled bots or many random games.
check: lint
	$(BIN)/pytest --numprocesses=auto --dist=worksteal --quiet $(addprefix --ignore=tests/,$(SLOW)) $(ARGS)

# Getting ready takes about a minute, and its parts can overlap.
test:
	@$(MAKE) --no-print-directory --jobs=3 programs compiled-bots lint
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

# Follows the host's guide in real containers. It needs root and debootstrap, so CI leaves it out.
containers: .venv/installed
	@{ command -v debootstrap && command -v ip; } >/dev/null || scripts/apt-install debootstrap iproute2
	nice $(BIN)/python scripts/containers/start.py $(ARGS)

# After the page's packages, which may need apt too.
programs: .venv/pyvenv.cfg clients/web/node_modules
	@command -v redis-server >/dev/null || scripts/apt-install redis-server || $(SKIPPING)
	@command -v chromium-headless-shell >/dev/null || scripts/apt-install chromium-headless-shell || $(SKIPPING)
	@command -v chromium >/dev/null || scripts/apt-install chromium || $(SKIPPING)
	@command -v caddy >/dev/null || test -x $(BIN)/caddy || scripts/unpack-proxy caddy $(BIN) || $(SKIPPING)
	@command -v nginx >/dev/null || test -x $(BIN)/nginx || scripts/unpack-proxy nginx $(BIN) || $(SKIPPING)

compiled-bots: .venv/installed-dev
	$(BIN)/python -c "from rummy_bots.search.warming import warm_up; warm_up()"

lint: .venv/installed-dev clients/web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/protocol_types.py > clients/web/protocol.d.ts
	cd clients/web && npx biome ci --colors=off && npx tsc && npx tsc -p worker && node bundle.js --check
	cd benchmarks/peers && ../../clients/web/node_modules/.bin/biome ci --colors=off

page: clients/web/node_modules
	cd clients/web && node bundle.js

clients/web/node_modules: clients/web/package.json
	@command -v npm >/dev/null || scripts/apt-install npm
	cd clients/web && npm install --no-audit --no-fund
	@touch $@

# uv pins for every platform and Python at once, with markers where they differ.
pins: .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --upgrade pip uv
	$(BIN)/uv pip compile pyproject.toml --extra=dev --universal --python-version=3.11 \
		--no-annotate --custom-compile-command='make pins' \
		--quiet --output-file=constraints.txt $(or $(ARGS),--upgrade)
	$(BIN)/python scripts/check_wheels.py

.venv/pyvenv.cfg: always
	@scripts/make-venv $(PYTHON)

.venv/installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/installed
