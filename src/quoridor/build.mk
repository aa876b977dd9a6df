RULES_SOURCES := $(wildcard src/quoridor/rules/*.c)
ENGINE_SOURCES := $(wildcard src/quoridor/engine/*.c)
NOTATION_SOURCES := $(wildcard src/quoridor/notation/*.c)
CORE_SOURCES := $(RULES_SOURCES) $(ENGINE_SOURCES)

PROGRAM_OF_quoridor := corridor
SOURCES_OF_quoridor := $(CORE_SOURCES) $(NOTATION_SOURCES) \
	$(wildcard src/quoridor/game/*.c src/quoridor/view/*.c)
MODES_OF_quoridor := $(WHOLE_GAME_MODES) help guide set-up puzzles
SOURCES_OF_quoridor_play := $(patsubst %,src/quoridor/engine/%.c,engine beginner habits book book_lines)
SOURCES_OF_quoridor_set-up := src/quoridor/rules/edit.c src/quoridor/notation/position_to_text.c
FILES_OF_quoridor := disk/puzzles.txt $(wildcard disk/games/*.txt)

# What the game for four shares.
BOARD_ART := $(FONT_ART) $(patsubst %,src/quoridor/art/%.art,board labels markers cup goals heading)

$(eval $(call art_set,quoridor,$(BOARD_ART) src/quoridor/art/sides.art src/quoridor/art/panel.art \
	src/quoridor/art/chins.art))
$(eval $(call art_set,faces,src/quoridor/art/faces.art))
$(eval $(call art_set,title,src/quoridor/art/title.art))
$(eval $(call art_set,study,src/quoridor/art/graph.art))
ART_OF_quoridor_study := study
ART_OF_quoridor := quoridor faces
ART_OF_quoridor_title := title
