# Quoridor's sets of tiles and sprites.

$(eval $(call art_set,quoridor,$(FONT_ART) $(patsubst %,src/quoridor/art/%.art,board labels panel pieces)))
$(eval $(call art_set,sideways,src/quoridor/art/labels.art src/quoridor/art/sideways.art))
$(eval $(call art_set,title,src/quoridor/art/title.art))

QUORIDOR_C64_ART := build/generated/quoridor_art_c64.c
QUORIDOR_HOST_ART := $(patsubst %,build/generated/%_art_terminal.c,quoridor title sideways)

$(eval $(call needs_art,$(VIEW_SOURCES),quoridor))
$(eval $(call needs_art,src/quoridor/view/title.c,title))
$(eval $(call needs_art,src/quoridor/view/options.c,sideways))
