# build/corridor-match.

# The game and its records, with no screen and no commands.
HEADLESS_SOURCES := $(CORE_SOURCES) $(NOTATION_SOURCES) $(wildcard src/quoridor/pc/*.c) $(READER_SOURCES) \
	$(addprefix src/quoridor/,game/game.c game/played.c play/opponent.c) \
	$(addprefix tools/programs/,quoridor/record_writer.c match/no_screen.c cli/report.c)
PICTURE_SOURCES := $(patsubst %,tools/programs/quoridor/print/%.c,caption latex svg text) \
	tools/programs/print/lettering.c
QTP_SOURCES := $(wildcard tools/programs/qtp/*.c) $(PICTURE_SOURCES) $(HEADLESS_SOURCES)

$(eval $(call host_program,build/corridor-match,$(wildcard tools/programs/match/*.c) \
	tools/programs/qtp/words.c $(CLI_SOURCES) $(HEADLESS_SOURCES),-lm))
PRODUCTS += build/corridor-match
INSTALLED_PROGRAMS += build/corridor-match
