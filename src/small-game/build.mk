# What the small games share: a C64 program and a PC program each, with no overlays.

SMALL_GAME_ART := $(FONT_ART) src/small-game/common.art
SMALL_GAME_SOURCES := $(wildcard src/small-game/*.c)

$(eval $(call art_set,small_game,$(SMALL_GAME_ART)))

# $(call small_game,NAME,NAME_IN_C) sets NAME_IN_C_SOURCES: the game and the shell, less the art.
define small_game
$(2)_SOURCES := $(wildcard src/$(1)/*.c src/$(1)/view/*.c) $(SMALL_GAME_SOURCES) $(SHELL_SOURCES)
$$(eval $$(call art_set,$(2),$(SMALL_GAME_ART) src/$(1)/$(1).art))
$$(eval $$(call c64_program,$(1),$$(call with_twins,$$($(2)_SOURCES)) \
	build/generated/$(2)_art_c64.c))
$$(eval $$(call pc_program,build/corridor-$(1),$$($(2)_SOURCES) $(NO_BUILT_IN_FILES) \
	build/generated/$(2)_art_terminal.c))
endef
