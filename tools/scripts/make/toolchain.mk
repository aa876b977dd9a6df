# How a source becomes an object, in three flavours:
#   build/host/GAME/    optimised, for the PC programs
#   build/check/GAME/   under ASan and UBSan, for the tests
#   build/6502/GAME/    for the C64 and sim65 alike, so the simulator tests the code that ships
# Shared code takes its types and sizes from a header in the game's folder. So a source is compiled
# once for each game that uses it, with that folder on the include path.

INCLUDES = -Isrc -Iplatform -Ibuild/generated -Ihost-tests -Ihost-tests/harness
HOST_CPPFLAGS = $(INCLUDES) -Itools/programs -Itools/generators -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
CFLAGS ?= -O2
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all

# Target "none" keeps string literals in ASCII. -Cl makes locals static: no C function may recurse.
CC65_FLAGS = -t none --cpu 6502 -Or -Cl $(INCLUDES)
CA65_FLAGS := -t none --cpu 6502 -g -I build/generated --bin-include-dir build/generated

# $(call game_flags,GAME). A game may add to them by setting GAME_FLAGS_name.
game_flags = $(if $(FOLDER_OF_$(1)),-I$(FOLDER_OF_$(1)) -Ibuild/generated/$(1) $(GAME_FLAGS_$(1)))

# $(call object_rules,GAME,WHAT MUST BE MADE FIRST)
# A target may set CC65_EXTRA, for example to put its code in a mode's segments, so the
# 6502's objects depend on the makefiles that choose their flags.
define object_rules
build/host/$(1)/%.o: %.c | $(2)
	mkdir -p $$(@D)
	$$(CC) -std=c11 $$(HOST_CPPFLAGS) $$(call game_flags,$(1)) $$(CPPFLAGS) $$(WARNINGS) $$(CFLAGS) \
		-MMD -MP -c $$< -o $$@

build/check/$(1)/%.o: %.c | $(2)
	mkdir -p $$(@D)
	$$(CC) -std=c11 $$(HOST_CPPFLAGS) $$(call game_flags,$(1)) $$(CPPFLAGS) $$(WARNINGS) -O1 -g \
		$$(SANITIZERS) -MMD -MP -c $$< -o $$@

build/fuzz/$(1)/%.o: %.c | $(2)
	mkdir -p $$(@D)
	clang -std=c11 $$(HOST_CPPFLAGS) $$(call game_flags,$(1)) $$(FUZZ_FLAGS) -MMD -MP -c $$< -o $$@

build/6502/$(1)/%.o: %.c tools/scripts/make/toolchain.mk platform/c64/games.mk \
		$(wildcard src/$(1)/build.mk) | $(2)
	mkdir -p $$(@D)
	cc65 $$(CC65_FLAGS) $$(call game_flags,$(1)) $$(CC65_EXTRA) --create-dep $$(@:.o=.d) \
		--dep-target $$@ -o $$(@:.o=.asm) $$<
	ca65 $$(CA65_FLAGS) -o $$@ $$(@:.o=.asm)

build/6502/$(1)/%.s.o: %.s | $(2)
	mkdir -p $$(@D)
	ca65 $$(CA65_FLAGS) -I build/generated/$(1) --create-dep $$(@:.o=.d) -o $$@ $$<
endef

# $(call for_game,NAME) has the rules that follow build for the game in src/NAME. A game that lives
# elsewhere gives its folder too. $(for_no_game) goes back to code that knows none.
for_game = $(eval GAME := $(1))$(if $(FOLDER_OF_$(1)),,$(eval $(call new_game,$(1),$(or $(2),src/$(1)))))
for_no_game = $(eval GAME := common)

define new_game
FOLDER_OF_$(1) := $(2)
GENERATED_HEADERS += $(addprefix build/generated/$(1)/,program_list.h modes.h)
$(call object_rules,$(1),generated-headers)
build/lint/$(2)/% build/lint/host-tests/$(1)/%: LINT_GAME := $(1)
endef

# $(call for_each_game,RULES), where RULES is a function of the game's name
for_each_game = $(foreach game,$(GAME_NAMES),$(call for_game,$(game))$(eval $(call $(1),$(game))))$(for_no_game)

# $(call include_for,GAME,MAKEFILES)
include_for = $(call for_game,$(1))$(eval include $(2))$(for_no_game)

$(eval $(call object_rules,common))
$(for_no_game)

objects = $(patsubst %,build/$(1)/$(GAME)/%.o,$(2:.c=))
host_objects = $(call objects,host,$(1))
check_objects = $(call objects,check,$(1))
6502_objects = $(call objects,6502,$(1))

# $(call with_twins,SOURCES): on the 6502, NAME.s takes the place of the NAME.c beside it, and of
# any C that platform/c64/games.mk says it includes.
with_twins = $(foreach source,$(filter-out $(IN_TWINS_OF_$(GAME)),$(1)),$(or $(wildcard $(source:.c=.s)),$(source)))

# $(call host_program,PATH,SOURCES,LIBRARIES)
define host_program
$(1): $$(call host_objects,$$(sort $(2)))
	mkdir -p $$(@D)
	$$(CC) $$(CFLAGS) $$(LDFLAGS) -o $$@ $$^ $(3)
endef
