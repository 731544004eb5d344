PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
# uv does not read pip's settings, so it is told of an index that pip has been given.
INDEX = $(or $(UV_DEFAULT_INDEX),$(PIP_INDEX_URL),$(shell $(PIP) config get global.index-url 2>/dev/null))
INSTALL = $(addprefix UV_DEFAULT_INDEX=,$(INDEX:%='%')) $(BIN)/uv pip install --quiet --system-certs --python $(VENV) --no-deps
BUNDLE := clients/web/hearts_web/page/sdk.js
BUNDLED := $(shell find clients/typescript/src clients/web/bundle $(BUNDLE:.js=.ts) -type f -not -name '*.pyc')
# Bytecode is kept, or each worker would rewrite every test. tests/conftest.py puts the files in order.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadfile --no-loadscope-reorder
# More workers than cores, since a test with servers spends much of its time waiting.
WITH_SERVERS := --numprocesses $(or $(JOBS),3)
PROTOS := $(wildcard proto/hearts/v1/*.proto proto/hearts/internal/v1/*.proto)
PROTO_OUT ?= proto
TYPESCRIPT_OUT ?= clients/typescript/src/generated
SDK_TOOLS := clients/typescript/node_modules/.bin
WEB_TOOLS := clients/web/node_modules/.bin
SDK_BIOME := cd clients/typescript && ../../$(WEB_TOOLS)/biome check build.js src ../../tests/typescript
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header

.PHONY: run setup quick test test-containers chaos lint lint-web format-web bundle docs messages icons proto proto-check pins weights

run: $(VENV)/.runtime  ## the whole system; LAN=1 opens it to phones, and ARGS="--port 6000" reaches `hearts up`
	@PYTHONDONTWRITEBYTECODE= exec $(BIN)/hearts up $(if $(filter-out 0,$(LAN)),--lan) $(ARGS)

setup: $(VENV)/.dev  ## all that `run` and `test` need, PostgreSQL and nats-server included
	@$(BIN)/python -m hearts_launcher.programs
	@# The tests start hundreds of processes, which need not each compile the source, or Hard.
	@$(BIN)/python -m compileall -q proto engine locales services clients/hearts_* clients/python
	@$(BIN)/python -c 'from hearts_ai import bots; bots.warm_up(bots.Level.HARD)'

quick: $(VENV)/.dev  ## the tests that need no server, but for the trials of the bots' strength
	$(PYTEST) --numprocesses $(or $(JOBS),2) --quiet -m 'not strength' tests/unit $(ARGS)

test: setup  ## on JOBS processes; ARGS="-k watch" reaches pytest
	$(PYTEST) $(WITH_SERVERS) $(ARGS)

test-containers: $(VENV)/.dev  ## the integration tests on PostgreSQL and NATS in containers, and the Compose file
	@$(PYTEST) $(WITH_SERVERS) tests/containers tests/integration --servers containers $(ARGS)

chaos: setup  ## a campaign of faults on real processes; ARGS="--faults 20 --seed 7"
	@exec $(BIN)/python -m tests.chaos $(ARGS)

lint: $(VENV)/.dev proto-check lint-web
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m tools.messages --check
	$(BIN)/buf lint proto
	$(BIN)/buf breaking proto --against tests/release/api-1.binpb
	$(BIN)/buf breaking proto --against tests/release/api-2.binpb

lint-web: $(WEB_TOOLS)/tsc $(SDK_TOOLS)/tsc
	$(WEB_TOOLS)/tsc --project clients/web
	$(WEB_TOOLS)/tsc --project clients/web/tsconfig.worker.json
	$(SDK_TOOLS)/tsc --project clients/typescript --noEmit
	cd clients/web && node_modules/.bin/biome check --error-on-warnings $(ARGS)
	$(SDK_BIOME) --error-on-warnings

format-web: $(WEB_TOOLS)/tsc  ## ARGS=hearts_web/page/main.js for some files only
	cd clients/web && node_modules/.bin/biome check --write $(ARGS)
	$(if $(ARGS),,$(SDK_BIOME) --write)

bundle: $(VENV)/.runtime  ## the page's copy of the TypeScript SDK, after a change to that

docs: $(VENV)/.dev  ## the manual's reference pages, from the source
	$(BIN)/python -m tools.reference

messages: $(VENV)/.dev  ## the catalogues, from the source; ARGS="--add de" starts a new language
	$(BIN)/python -m tools.messages $(ARGS)

icons: $(VENV)/.dev  ## the home screen's icons, from the page's icon.svg
	$(BIN)/python -m tools.icons "$${HEARTS_TEST_BROWSER:-$$(command -v chromium)}"

proto: $(VENV)/.dev $(WEB_TOOLS)/tsc  ## the Python beside each .proto file, and the TypeScript SDK's messages
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m grpc_tools.protoc -I proto \
		--python_out=$(PROTO_OUT) --mypy_out=quiet:$(PROTO_OUT) $(PROTOS)
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m grpc_tools.protoc -I proto \
		--grpc_python_out=$(PROTO_OUT) --mypy_grpc_out=quiet:$(PROTO_OUT) $(filter %_service.proto,$(PROTOS))
	@mkdir -p $(TYPESCRIPT_OUT)
	$(BIN)/python -m grpc_tools.protoc -I proto --plugin=$(WEB_TOOLS)/protoc-gen-es \
		--es_out=$(TYPESCRIPT_OUT) --es_opt=target=ts,import_extension=ts $(wildcard proto/hearts/v1/*.proto)

proto-check: $(VENV)/.dev
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && $(MAKE) -s \
		proto PROTO_OUT="$$fresh" TYPESCRIPT_OUT="$$fresh/ts" && diff -rq "$$fresh/ts" $(TYPESCRIPT_OUT) && \
		diff -rq -x '*.proto' -x __init__.py -x __pycache__ -x py.typed "$$fresh/hearts" proto/hearts || \
		{ echo "The generated code is out of date: run 'make proto'." >&2; exit 1; }

pins: $(VENV)/.dev  ## requirements/ from pyproject.toml; ARGS=--upgrade moves them on
	$(PIN) $(ARGS) pyproject.toml -o requirements/runtime.txt
	$(PIN) $(ARGS) pyproject.toml --group dev -c requirements/runtime.txt -o requirements/dev.txt

weights: $(VENV)/.runtime  ## Hard's weights, from nothing
	$(BIN)/python -m training --seed 1 --deals 4_000_000 engine/hearts_ai/hard/weights.npz

clients/%/node_modules/.bin/tsc: clients/%/package.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm install --prefix clients/$* --ignore-scripts --no-package-lock --no-audit --no-fund --silent
	@touch $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Hearts needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) || \
		{ echo "Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
	@$(PIP) install --quiet --constraint requirements/dev.txt uv

# Installing Hearts also makes the bundle, if that is missing or out of date.
$(BUNDLE):
$(VENV)/.runtime: requirements/runtime.txt pyproject.toml $(BUNDLE) $(BUNDLED) | $(BIN)/uv
	@echo "Installing Hearts into $(VENV) ..."
	@$(INSTALL) -r requirements/runtime.txt --editable . --reinstall-package hearts-backend
	@touch $@

$(VENV)/.dev: requirements/dev.txt | $(VENV)/.runtime
	@echo "Installing the development tools into $(VENV) ..."
	@$(INSTALL) --compile-bytecode -r requirements/dev.txt
	@touch $@
