.PHONY: run build release setup browser lint format bench fuzz mutants
.PHONY: test test-go test-web test-checker test-race test-long test-browsers corpus planted

BIN := node_modules/.bin
WASM := GOOS=js GOARCH=wasm
GO_FILES = $(wildcard $(shell git ls-files --cached --others --exclude-standard '*.go'))
NODE_TEST := node --import tsx --test --test-reporter=spec
DECLARED := web/src/engine/methods.ts
# This file overloads the machine.
ALONE := web/test/long/verdicts.test.js
# These have targets of their own.
SHARES := %/corpus.test.js %/planted.test.js
FUZZ_TIME := 2m

run:
	npm start

build: setup
	npm run build

release: build
	node --import tsx web/tools/release.ts

setup:
	node web/tools/setup.js

browser: setup
	node --import tsx web/tools/install-browser.ts

lint: setup
	@unformatted="$$(gofmt -l $(GO_FILES))" && test -z "$$unformatted" || { echo "Run gofmt on $$unformatted"; exit 1; }
	go run ./wasm/internal/declare | diff $(DECLARED) -
	go vet ./...
	$(WASM) go vet ./...
	go build -o .cache/ honnef.co/go/tools/cmd/staticcheck
	.cache/staticcheck ./...
	$(WASM) .cache/staticcheck ./...
	cd web && ../$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc -p web
	$(BIN)/pyright -p web --warnings
	node --import tsx web/tools/lint.ts
	go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

format: setup
	gofmt -w $(GO_FILES)
	declared="$$(go run ./wasm/internal/declare)" && printf '%s\n' "$$declared" > $(DECLARED)
	cd web && ../$(BIN)/biome check --write
	node --import tsx web/tools/lint.ts --write

test: test-go test-web

# As wasm it gets the flags that are shipped, and PATH alone, since that runner fails on an environment over 8 KB.
test-go:
	go test ./...
	$(WASM) go test $$(cat wasm/flags.txt) \
		-exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./...

test-web: browser build
	$(NODE_TEST) --test-concurrency=2 web/test/*.test.js web/test/checker/*.test.js

# The part of test-web that tests the checker with no browser.
test-checker: build
	$(NODE_TEST) --test-concurrency=2 web/test/checker/*.test.js

# Only the solver's tests start goroutines.
test-race:
	@if [ "$$(go env CGO_ENABLED)" = 1 ] && command -v $$(go env CC) >/dev/null; then go test -race ./solver; \
	else echo "The race detector needs a C compiler."; [ -z "$$CI" ]; fi

test-long: browser build test-race
	$(NODE_TEST) --test-concurrency=2 $(filter-out $(ALONE) $(SHARES),$(wildcard web/test/long/*.test.js))
	$(NODE_TEST) $(ALONE)

corpus: browser build
	$(NODE_TEST) web/test/long/corpus.test.js

planted: browser build
	$(NODE_TEST) web/test/long/planted.test.js

test-browsers: browser build
	$(NODE_TEST) web/test/engines/*.test.js

bench: browser build
	go test -run '^$$' -bench . ./solver
	node --import tsx web/bench/main.ts

fuzz:
	go test -run '^$$' -fuzz FuzzParseNumber -fuzztime $(FUZZ_TIME) ./solver
	go test -run '^$$' -fuzz FuzzSolveMatchesBFS -fuzztime $(FUZZ_TIME) ./solver
	go test -run '^$$' -fuzz FuzzParsePath -fuzztime $(FUZZ_TIME) ./solver/practice
	go test -run '^$$' -fuzz FuzzCall -fuzztime $(FUZZ_TIME) ./wasm/internal/wire

mutants: browser
	node --import tsx web/tools/mutants.ts
