# The page: each game as WebAssembly, in one HTML file with the script that runs it.

WEB_BOOKMARK := src/shell/host/bookmark.c
WEB_SOURCES := $(wildcard platform/web/*.c) platform/all_modes_present.c \
	$(filter-out $(WEB_BOOKMARK),$(wildcard src/shell/host/*.c)) \
	$(filter-out %/text_file.c %book.c,$(wildcard tools/programs/record/*.c)) tools/programs/cli/report.c
WEB_EXPORTS := platform_start shell_run $(shell grep -o 'host_[a-z_]*' src/shell/host.h)
WEB_PAGE_FILES := $(wildcard platform/web/page/*)

# Debian's wasi-libc gives the C library.
WASM_CC := clang --target=wasm32-wasi --sysroot=/usr
WASM_FLAGS := -std=c11 -Oz -DHAS_POINTER $(WARNINGS) -Wno-unknown-pragmas

# The page opens shogi's problems with the PC's readers and solver, whose search recurses deeply.
WEB_SOURCES_OF_shogi := $(wildcard src/shogi/host/*.c tools/programs/shogi/dfpn/*.c) \
	$(filter-out %/command.c %/shelf.c,$(wildcard tools/programs/shogi/import/*.c)) \
	tools/programs/shogi/turning.c
WEB_STACK_OF_shogi := 4194304

web_sources = $(WEB_SOURCES) $(hosted_sources) $(pointer_sources) $(call game_art,c64) \
	$(wildcard src/$(GAME)/pc/*.c) $(PC_SIDE_OF_$(GAME)) $(WEB_SOURCES_OF_$(GAME)) \
	$(if $(filter puzzles,$(MODES_OF_$(GAME))),$(WEB_BOOKMARK))

# The shell waits only in two calls. --asyncify lets those return to the browser, and resume later.
# Only shell_run reaches them through a pointer.
define web_program
build/wasm/$(1)/%.o: %.c | generated-headers
	mkdir -p $$(@D)
	$$(WASM_CC) $$(HOST_CPPFLAGS) $$(call game_flags,$(1)) $$(WASM_FLAGS) -MMD -MP -c $$< -o $$@

build/wasm/$(1).wasm: $(patsubst %.c,build/wasm/$(1)/%.o,$(sort $(web_sources)))
	$$(WASM_CC) -nostartfiles -Wl,--no-entry,--stack-first,-z,stack-size=$(or $(WEB_STACK_OF_$(1)),262144) \
		$(WEB_EXPORTS:%=-Wl,--export-if-defined=%) -Wl,--allow-undefined-file=platform/web/imports.txt -o $$@.linked $$^ -lc-printscan-no-floating-point
	wasm-opt -Oz --asyncify --pass-arg=asyncify-imports@env.clock_wait_frame,env.program_start \
		--pass-arg=asyncify-ignore-indirect '--pass-arg=asyncify-addlist@shell_run*' \
		-Oz --strip-debug --strip-producers -o $$@ $$@.linked
endef
$(call for_each_game,web_program)

build/web/index.html: $(GAME_NAMES:%=build/wasm/%.wasm) build/corridor.d64 build/corridor.crt \
		build/disk/files $(WEB_PAGE_FILES) platform/web/make-page.sh
	mkdir -p $(@D)
	platform/web/make-page.sh $@ < build/disk/files

$(patsubst %.c,build/lint/%.ok,$(WEB_SOURCES) $(WEB_BOOKMARK) $(wildcard src/*/pointer/*.c)): LINT_FLAGS += -DHAS_POINTER

.PHONY: web
web: ## Make build/web/index.html: every game in one page
	tools/scripts/setup.sh web
	$(MAKE) build/web/index.html
