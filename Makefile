# Each build.mk builds its own folder, and each tests.mk tests one subject. V=1 shows the commands.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifneq ($(V),1)
.SILENT:
endif

# A job for each processor, unless -j says otherwise. Nothing may be built beside a clean.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || echo 1)
endif

# The games. A line brings in src/NAME/build.mk, and host-tests/NAME/tests.mk if there is one.
GAME_NAMES := quoridor
GAME_NAMES += four
GAME_NAMES += animal-shogi
GAME_NAMES += line
GAME_NAMES += shogi

# The parts add to these lists.
PRODUCTS :=
INSTALLED_PROGRAMS :=
TESTS :=
SLOW_TESTS :=
BENCHMARKS :=
GENERATED_HEADERS :=

# The games say what they are made of.
include tools/scripts/make/toolchain.mk
include tools/generators/art/build.mk
include src/shell/build.mk
include src/small-game/build.mk
$(foreach game,$(GAME_NAMES),$(call include_for,$(game),src/$(game)/build.mk))

# Each platform builds them all.
include platform/c64/build.mk
include platform/terminal/build.mk
include tools/programs/build.mk
include platform/web/build.mk
include disk/build.mk

$(call include_for,quoridor,tools/generators/build.mk)
$(call include_for,quoridor,tools/generators/puzzle-maker/build.mk)
$(call include_for,shogi,tools/generators/shogi-composer/build.mk)
include tools/generators/screenshots/build.mk

include host-tests/harness/build.mk
$(foreach game,$(GAME_NAMES),$(call include_for,$(game),$(wildcard host-tests/$(game)/tests.mk)))
$(call include_for,quoridor,host-tests/shell/tests.mk)
$(call include_for,quoridor,host-tests/c64/tests.mk)
$(call include_for,quoridor,host-tests/tools/tests.mk)
$(call include_for,animal-shogi,host-tests/small-game/tests.mk)
include host-tests/web/tests.mk

include tools/scripts/make/install.mk
include tools/scripts/make/lint.mk
include tools/scripts/make/test.mk

.PHONY: all pc-programs generated-headers clean help

all: $(PRODUCTS) ## Build everything

pc-programs: $(INSTALLED_PROGRAMS)

generated-headers: $(GENERATED_HEADERS)

clean: ## Delete build/ (saved games are kept elsewhere)
	rm -rf build

help: ## List these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/\1|\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
		awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'

-include $(shell find build -name '*.d' 2>/dev/null)
