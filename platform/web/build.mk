# The page: each game as WebAssembly, in one HTML file with the script that runs it.

WEB_BOOKMARK := platform/web/bookmark.c
WEB_SOURCES := $(filter-out $(WEB_BOOKMARK),$(wildcard platform/web/*.c)) src/shell/pointer/pointing.c
WEB_PAGE_FILES := $(wildcard platform/web/page/*)

# Debian's wasi-libc gives the string functions. No program imports anything from WASI.
WASM_CC := clang --target=wasm32-wasi --sysroot=/usr
WASM_FLAGS := -std=c11 -Oz -DHAS_POINTER -D_DEFAULT_SOURCE $(WARNINGS) -Wno-unknown-pragmas

# A game's C is that of its C64 program, with each assembly file's twin. The rest is named here.
WEB_SOURCES_OF_quoridor += $(CORE_SOURCES)
WEB_SOURCES_OF_four += src/quoridor/pointer/pointing.c
web_sources = $(sort $(WEB_SOURCES) $(WEB_SOURCES_OF_$(1)) $(filter %.c,$(C64_SOURCES_OF_$(1))) \
	$(wildcard $(patsubst %.s,%.c,$(C64_SOURCES_OF_$(1))) src/$(1)/pointer/*.c) \
	$(if $(filter $(SHELL_PUZZLE_SOURCES),$(C64_SOURCES_OF_$(1))),$(WEB_BOOKMARK)))

# The shell waits only in two calls. --asyncify lets those return to the browser, and resume later.
define web_program
build/wasm/$(1)/%.o: %.c | generated-headers build/generated/$(1)/program_list.h
	mkdir -p $$(@D)
	$$(WASM_CC) $$(INCLUDES) $$(call game_flags,$(1)) $$(WASM_FLAGS) -MMD -MP -c $$< -o $$@

build/wasm/$(1).wasm: $(patsubst %.c,build/wasm/$(1)/%.o,$(call web_sources,$(1)))
	$$(WASM_CC) -nostartfiles -Wl,--no-entry,--strip-all,--stack-first \
		-Wl,--allow-undefined-file=platform/web/imports.txt -o $$@.linked $$^
	wasm-opt -Oz --asyncify --pass-arg=asyncify-imports@env.clock_wait_frame,env.program_start \
		-Oz -o $$@ $$@.linked
endef
$(foreach game,$(GAME_NAMES),$(eval $(call web_program,$(game))))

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
