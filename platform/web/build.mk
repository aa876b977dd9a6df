# The page: each game as WebAssembly, in one HTML file with the script that runs it.

WEB_SOURCES := $(wildcard platform/web/*.c) platform/all_modes_present.c src/shell/host/game.c
WEB_BOOKMARK := src/shell/host/bookmark.c
WEB_EXPORTS := platform_start shell_run $(shell grep -o 'host_[a-z_]*' src/shell/host.h)
WEB_PAGE_FILES := $(wildcard platform/web/page/*)

# Debian's wasi-libc gives the string functions. No program imports anything from WASI.
WASM_CC := clang --target=wasm32-wasi --sysroot=/usr
WASM_FLAGS := -std=c11 -Oz -DHAS_POINTER -D_DEFAULT_SOURCE $(WARNINGS) -Wno-unknown-pragmas

web_sources = $(WEB_SOURCES) $(game_sources) $(pointer_sources) $(call game_art,c64) $(WEB_SOURCES_OF_$(GAME)) \
	$(if $(filter puzzles,$(MODES_OF_$(GAME))),$(WEB_BOOKMARK))

# The shell waits only in two calls. --asyncify lets those return to the browser, and resume later.
define web_program
build/wasm/$(1)/%.o: %.c | generated-headers
	mkdir -p $$(@D)
	$$(WASM_CC) $$(INCLUDES) -Itools/programs $$(call game_flags,$(1)) $$(WASM_FLAGS) -MMD -MP -c $$< -o $$@

build/wasm/$(1).wasm: $(patsubst %.c,build/wasm/$(1)/%.o,$(web_sources))
	$$(WASM_CC) -nostartfiles -Wl,--no-entry,--strip-all,--stack-first $(WEB_LINK_FLAGS_OF_$(1)) \
		$(WEB_EXPORTS:%=-Wl,--export-if-defined=%) -Wl,--allow-undefined-file=platform/web/imports.txt -o $$@.linked $$^
	wasm-opt -Oz --asyncify --pass-arg=asyncify-imports@env.clock_wait_frame,env.program_start \
		-Oz -o $$@ $$@.linked
endef
$(call for_each_game,web_program)

$(eval $(call host_program,build/tools/generators/thin-disk,tools/generators/thin-disk/main.c))

build/wasm/thin.d64: build/tools/generators/thin-disk build/corridor.d64 build/corridor.crt
	mkdir -p $(@D)
	$^ > $@

build/web/index.html: $(GAME_NAMES:%=build/wasm/%.wasm) build/wasm/thin.d64 build/corridor.crt \
		build/disk/files $(WEB_PAGE_FILES) platform/web/make-page.sh
	mkdir -p $(@D)
	platform/web/make-page.sh $@ < build/disk/files

$(patsubst %.c,build/lint/%.ok,$(WEB_SOURCES) $(WEB_BOOKMARK) $(wildcard src/*/pointer/*.c)): LINT_FLAGS += -DHAS_POINTER

.PHONY: web
web: ## Make build/web/index.html: every game in one page
	tools/scripts/setup.sh web
	$(MAKE) build/web/index.html
