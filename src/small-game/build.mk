# What the small games share.

SMALL_GAME_SOURCES := $(wildcard src/small-game/*.c)
SMALL_GAME_HELP := src/small-game/help/help.c
SMALL_GAME_ART := $(FONT_ART) src/small-game/common.art

$(eval $(call art_set,small_game,$(SMALL_GAME_ART)))
