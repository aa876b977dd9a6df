# The shell that every game shares.

SHELL_SOURCES := $(wildcard src/shell/*.c)
# What a game with overlays may put in OVERLAY_SAVES.
SAVES_SOURCES := $(addprefix src/shell/,saves.c save_reader.c save_writer.c replay.c \
	progress_reader.c ladder_page.c)
# A game that is puzzles only leaves these out.
WHOLE_GAME_SOURCES := $(addprefix src/shell/,demo.c ladder.c play.c players.c players_menu.c) \
	$(filter-out %/progress_reader.c,$(SAVES_SOURCES))
# For a game with a puzzle book.
SHELL_PUZZLE_SOURCES := $(wildcard src/shell/puzzles/*.c)
FONT_ART := src/shell/font.art
