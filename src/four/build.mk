# Quoridor for four. It builds Quoridor's board, walls, notation and drawing again, for four seats.

GAME_FLAGS_four := -DQUORIDOR_FOR_FOUR

FOUR_RULES_SOURCES := $(wildcard src/four/rules/*.c src/four/notation/*.c) \
	$(patsubst %,src/quoridor/rules/%.c,board walls wall_edges seed_fill route wave preview) \
	$(patsubst %,src/quoridor/notation/%.c,move_text position_from_text position_to_text)
FOUR_CORE_SOURCES := $(FOUR_RULES_SOURCES) $(wildcard src/four/engine/*.c) src/small-game/random.c

# $(call four_twins,SOURCES): probe.s has the wave too.
four_twins = $(call with_twins,$(filter-out %/wave.c,$(1)))

WEB_SOURCES_OF_four := src/quoridor/rules/wave.c

FOUR_SOURCES := $(FOUR_CORE_SOURCES) $(wildcard src/four/*.c src/four/view/*.c) $(SHELL_SOURCES) \
	src/small-game/page.c \
	$(patsubst %,src/quoridor/%.c,rules/borrow game/played) \
	$(patsubst %,src/quoridor/view/%.c,spot square_tiles board_view cursor aim key_line scene pieces \
		card help)

$(eval $(call art_set,four,$(BOARD_ART) src/four/sides.art))
$(eval $(call c64_program,four,$(call four_twins,$(FOUR_SOURCES)) build/generated/four_art_c64.c))
$(eval $(call pc_program,build/corridor-four,$(FOUR_SOURCES) build/generated/four_art_terminal.c \
	$(NO_BUILT_IN_FILES) src/quoridor/pc/board.c $(DIAGRAM_SOURCES) \
	$(filter-out %/booklet.c,$(wildcard tools/programs/quoridor/print/*.c))))
