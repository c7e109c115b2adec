.PHONY: run build release setup browser lint format bench fuzz mutants
.PHONY: test test-go test-web test-checker test-race test-long test-browsers corpus planted test-rest

BIN := node_modules/.bin
WASM := GOOS=js GOARCH=wasm
GO_FILES = $(wildcard $(shell git ls-files --cached --others --exclude-standard '*.go'))
NODE_TEST := node --max-semi-space-size=64 --import tsx web/test/support/run.js
DECLARED := web/src/engine/methods.ts
# The slowest files start first, so that both cores are busy to the end.
CHECKER_TESTS := $(wildcard web/test/checker/*.test.js)
LONG_CHECKER_TESTS := $(patsubst %,web/test/checker/%.test.js,explain fixes approach moves jvm half-written)
WEB_TESTS := web/test/languages.test.js $(wildcard web/test/*.test.js) \
	$(filter-out $(LONG_CHECKER_TESTS),$(CHECKER_TESTS))
BROWSER_TESTS := web/test/engines/flows.test.js
CORPUS := web/test/long/corpus.test.js
PLANTED := web/test/long/planted.test.js
OVERLOADING := web/test/long/overload.test.js
LONG_TESTS := $(filter-out $(CORPUS) $(PLANTED) $(OVERLOADING),$(wildcard web/test/long/*.test.js)) \
	$(LONG_CHECKER_TESTS)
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
	go test -count=1 ./...
	$(WASM) go test $$(cat wasm/flags.txt) \
		-exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./...

test-web: browser build
	$(NODE_TEST) $(WEB_TESTS)

# All that tests the checker with no browser. Its slowest files are in test-long, and the rest in test-web.
test-checker: build
	$(NODE_TEST) $(CHECKER_TESTS)

# Only the solver's tests start goroutines.
test-race:
	@if [ "$$(go env CGO_ENABLED)" = 1 ] && command -v $$(go env CC) >/dev/null; then go test -count=1 -race ./solver; \
	else echo "The race detector needs a C compiler."; [ -z "$$CI" ]; fi

test-long: browser build test-race
	$(NODE_TEST) $(LONG_TESTS)
	$(NODE_TEST) $(OVERLOADING)

corpus: browser build
	$(NODE_TEST) $(CORPUS)

planted: browser build
	$(NODE_TEST) $(PLANTED)

test-browsers: browser build
	$(NODE_TEST) $(BROWSER_TESTS)

# The four targets above, side by side.
test-rest: browser build test-race
	$(NODE_TEST) $(CORPUS) $(PLANTED) $(BROWSER_TESTS) $(LONG_TESTS)
	$(NODE_TEST) $(OVERLOADING)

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
