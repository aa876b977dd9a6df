# Quoridor: the portable core, the view with its art, and the C64 program.

RULES_SOURCES := $(wildcard src/quoridor/rules/*.c)
ENGINE_SOURCES := $(wildcard src/quoridor/engine/*.c)
# Modern notation and position strings: the only notation that the C64 links.
NOTATION_SOURCES := $(wildcard src/quoridor/notation/*.c)
VIEW_SOURCES := $(wildcard src/quoridor/view/*.c)
QUORIDOR_GAME_SOURCES := $(wildcard src/quoridor/game/*.c)

RULES_6502_SOURCES := $(call with_twins,$(filter-out %/wall_edges.c,$(RULES_SOURCES)))
ENGINE_6502_SOURCES := $(call with_twins,$(ENGINE_SOURCES))

CORE_SOURCES := $(RULES_SOURCES) $(ENGINE_SOURCES)
CORE_6502_SOURCES := $(RULES_6502_SOURCES) $(ENGINE_6502_SOURCES)

# All the portable C of the program but the rules and the engine.
QUORIDOR_PROGRAM_SOURCES := $(SHELL_SOURCES) $(SHELL_PUZZLE_SOURCES) $(QUORIDOR_GAME_SOURCES) \
	$(NOTATION_SOURCES) $(VIEW_SOURCES)

# The assembly takes its numbers from the C headers: each #define that is a plain decimal.
build/generated/core_numbers.inc: $(wildcard src/quoridor/rules/*.h src/quoridor/engine/*.h)
	@mkdir -p $(@D)
	sed -n 's,^#define \([A-Z_]*\)  *\([0-9][0-9]*\) *\(/\*.*\)\{0\,1\}$$,\1 = \2,p' $^ >$@

$(call 6502_objects,$(filter %.s,$(CORE_6502_SOURCES))): build/generated/core_numbers.inc

include src/quoridor/art/build.mk

TITLE_SOURCES := src/quoridor/view/title.c build/generated/title_art_c64.c
HELP_SOURCES := $(addprefix src/quoridor/view/,help.c help_pages.c)
OPTIONS_SOURCES := $(addprefix src/quoridor/view/,options.c set_up.c start_menu.c) \
	src/quoridor/rules/edit.c src/quoridor/notation/position_to_text.c
REVIEW_SOURCES := src/quoridor/game/review.c
PUZZLE_MODE_SOURCES := $(SHELL_PUZZLE_SOURCES) src/quoridor/game/puzzle_game.c

# The variables outgrow their region, so the record lies among the data. Zeros pack to nothing.
$(call 6502_objects,src/shell/record.c): CC65_EXTRA += --bss-name DATA

$(eval $(call c64_overlay,TITLE,$(TITLE_SOURCES)))
$(eval $(call c64_overlay,HELP,$(HELP_SOURCES)))
$(eval $(call c64_overlay,OPTIONS,$(OPTIONS_SOURCES)))
$(eval $(call c64_overlay,REVIEW,$(REVIEW_SOURCES)))
$(eval $(call c64_overlay,SAVES,$(SAVES_SOURCES)))
$(eval $(call c64_overlay,GUIDE,src/quoridor/game/guide.c))
$(eval $(call c64_overlay,PUZZLES,$(PUZZLE_MODE_SOURCES)))
$(eval $(call c64_program,corridor,$(RULES_6502_SOURCES) $(ENGINE_6502_SOURCES) \
	$(QUORIDOR_PROGRAM_SOURCES) $(QUORIDOR_C64_ART) $(TITLE_SOURCES) $(OPTIONS_SOURCES),overlaid))
$(eval $(call folded,build/c64/corridor/image,corridor,$(addprefix src/quoridor/,rules/seed_fill.c \
	rules/route.c view/board_view.c view/square_tiles.c view/scene.c view/spot.c),30 22,20))
