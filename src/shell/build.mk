# The shell that every game shares.

SHELL_SOURCES := $(wildcard src/shell/*.c)
# A game that is puzzles only leaves these out.
WHOLE_GAME_SOURCES := $(addprefix src/shell/,demo.c play.c players.c replay.c saves.c save_reader.c \
	save_writer.c)
DEMO_SOURCES := src/shell/demo.c
# For a game with a puzzle book.
SHELL_PUZZLE_SOURCES := $(wildcard src/shell/puzzles/*.c)
FONT_ART := src/shell/font.art
