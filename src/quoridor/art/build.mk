# Quoridor's sets of tiles and sprites.

# What the game for four shares.
BOARD_ART := $(FONT_ART) $(patsubst %,src/quoridor/art/%.art,board labels markers cup goals heading)

$(eval $(call art_set,quoridor,$(BOARD_ART) src/quoridor/art/sides.art src/quoridor/art/panel.art))
$(eval $(call art_set,title,src/quoridor/art/title.art))

QUORIDOR_C64_ART := build/generated/quoridor_art_c64.c
QUORIDOR_HOST_ART := $(patsubst %,build/generated/%_art_terminal.c,quoridor title)
