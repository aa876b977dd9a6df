# The shell that every game shares.

SHELL_SOURCES := $(wildcard src/shell/*.c)
# A game that is puzzles only leaves these out.
WHOLE_GAME_SOURCES = $(addprefix src/shell/,play.c players.c players_menu.c replay.c) \
	$(DEMO_SOURCES) $(SAVES_SOURCES)
# What a game with overlays may put in OVERLAY_TITLE and in OVERLAY_SAVES.
DEMO_SOURCES := src/shell/demo.c
SAVES_SOURCES := $(addprefix src/shell/,saves.c save_reader.c save_writer.c)
# For a game with a puzzle book.
SHELL_PUZZLE_SOURCES := $(wildcard src/shell/puzzles/*.c)
FONT_ART := src/shell/font.art
