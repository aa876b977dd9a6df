# The shell, and what a game's build.mk says of itself. Each platform builds from these lists:
#   SOURCES_OF_game        its C that every mode may call. NAME.s is a twin of the NAME.c beside it.
#   MODES_OF_game          each is the C in src/shell/MODE and src/GAME/MODE, and in
#   SOURCES_OF_game_MODE   if that is set
#   ART_OF_game            its sets of art (art_set); ART_OF_game_MODE has those of one mode
#   POINTER_OF_game        its C for a mouse or a finger, if that is not in src/GAME/pointer
#   FILES_OF_game          its puzzle books and sample games
#   PROGRAM_OF_game        its program's name, if that is not the game's

SHELL_CORE_SOURCES := src/shell/shell.c $(wildcard src/shell/core/*.c)
WHOLE_GAME_SOURCES := $(patsubst %,src/shell/core/%.c,current ladder players)
WHOLE_GAME_MODES := title play save files study ladder
FONT_ART := src/shell/font.art

# These are for the game that is being built. $(call mode_sources,MODE)
mode_sources = $(wildcard src/shell/$(1)/*.c $(FOLDER_OF_$(GAME))/$(1)/*.c) $(SOURCES_OF_$(GAME)_$(1))
shell_core_sources = $(filter-out $(if $(filter play,$(MODES_OF_$(GAME))),,$(WHOLE_GAME_SOURCES)),\
	$(SHELL_CORE_SOURCES))
game_sources = $(sort $(shell_core_sources) $(SOURCES_OF_$(GAME)) \
	$(foreach mode,$(MODES_OF_$(GAME)),$(call mode_sources,$(mode))))
pointer_sources = $(wildcard src/shell/pointer/*.c $(FOLDER_OF_$(GAME))/pointer/*.c) $(POINTER_OF_$(GAME))

# A PC or a page reads records with tools/programs/load/ in place of this.
STRICT_READER := src/shell/files/save_reader.c src/shell/files/save_doubts.c

# $(call mode_art,FORM,MODE) and $(call game_art,FORM) are C files, in a form that tools/generators/art writes.
mode_art = $(ART_OF_$(GAME)_$(2):%=build/generated/%_art_$(1).c)
game_art = $(ART_OF_$(GAME):%=build/generated/%_art_$(1).c) \
	$(foreach mode,$(MODES_OF_$(GAME)),$(call mode_art,$(1),$(mode)))

build/generated/%/modes.h: tools/scripts/list-modes.sh $(wildcard src/*/build.mk)
	mkdir -p $(@D)
	$< $(MODES_OF_$*) > $@
