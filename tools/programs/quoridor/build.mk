# build/corridor and build/corridor-match: Quoridor on a PC.

$(eval $(call built_in_files,quoridor,$(wildcard disk/puzzle*.txt disk/games/*.txt)))
$(eval $(call pc_program,build/corridor,$(QUORIDOR_PROGRAM_SOURCES) $(CORE_SOURCES) $(QUORIDOR_HOST_ART) \
	$(wildcard $(patsubst %,tools/programs/%/*.c,quoridor quoridor/print qtp puzzles)) $(BOOKLET_SOURCES) \
	build/generated/quoridor_built_in.c))

# The game and its records, with no screen and no commands.
HEADLESS_SOURCES := $(CORE_SOURCES) $(NOTATION_SOURCES) $(wildcard src/quoridor/pc/*.c) $(READER_SOURCES) \
	$(addprefix src/quoridor/game/,game.c played.c) \
	$(addprefix tools/programs/,quoridor/record_writer.c match/no_screen.c cli/report.c)
PICTURE_SOURCES := $(patsubst %,tools/programs/quoridor/print/%.c,caption latex svg text) \
	tools/programs/print/lettering.c
QTP_SOURCES := $(wildcard tools/programs/qtp/*.c) $(PICTURE_SOURCES) $(HEADLESS_SOURCES)

$(eval $(call host_program,build/corridor-match,$(wildcard tools/programs/match/*.c) \
	tools/programs/qtp/words.c $(CLI_SOURCES) $(HEADLESS_SOURCES),-lm))
PRODUCTS += build/corridor-match
INSTALLED_PROGRAMS += build/corridor-match
