# The terminal platform, for any game's PC program.

TERMINAL_SOURCES := $(wildcard platform/terminal/*.c) platform/all_modes_present.c
TERMINAL_LIBS := -lncursesw

# $(call built_in_files,NAME,FILES) makes build/generated/NAME_built_in.c, which holds the files.
# Every program links one of these (platform/terminal/built_in.h).
define built_in_files
build/generated/$(1)_built_in.c: platform/terminal/embed.sh $(2)
	@mkdir -p $$(@D)
	platform/terminal/embed.sh $(2) > $$@
endef
