# The shell that every game shares.

SHELL_SOURCES := $(wildcard src/shell/*.c)
# A game that is puzzles only leaves these out.
WHOLE_GAME_SOURCES := $(addprefix src/shell/,demo.c play.c players.c players_menu.c \
	replay.c saves.c save_reader.c save_writer.c)
DEMO_SOURCES := src/shell/demo.c
# For a game with a puzzle book.
SHELL_PUZZLE_SOURCES := $(wildcard src/shell/puzzles/*.c)
FONT_ART := src/shell/font.art

# Quoridor's variables outgrow their region, so the record lies among the data. Zeros pack to nothing.
build/6502/quoridor/src/shell/record.o: CC65_EXTRA += --bss-name DATA
