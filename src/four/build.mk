# Quoridor for four. It builds Quoridor's board, walls, notation and drawing again, for four seats.

GAME_FLAGS_four := -DQUORIDOR_FOR_FOUR

FOUR_RULES_SOURCES := $(wildcard src/four/rules/*.c src/four/notation/*.c) \
	$(patsubst %,src/quoridor/rules/%.c,board walls wall_edges seed_fill route wave preview) \
	$(patsubst %,src/quoridor/notation/%.c,move_text position_from_text position_to_text)
FOUR_CORE_SOURCES := $(FOUR_RULES_SOURCES) $(wildcard src/four/engine/*.c) src/small-game/random.c

SOURCES_OF_four := $(FOUR_CORE_SOURCES) $(wildcard src/four/*.c src/four/view/*.c) \
	src/small-game/page.c src/small-game/pace.c \
	$(patsubst %,src/quoridor/%.c,game/played game/borrow) \
	$(patsubst %,src/quoridor/view/%.c,spot square_tiles board_view cursor aim key_line scene pieces card)
MODES_OF_four := $(WHOLE_GAME_MODES) help
SOURCES_OF_four_help := src/quoridor/help/help.c
POINTER_OF_four := src/quoridor/pointer/places.c

$(eval $(call art_set,four,$(BOARD_ART) src/four/sides.art))
ART_OF_four := four
