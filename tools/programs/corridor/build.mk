# build/corridor and build/corridor-match: Quoridor on a PC.

GAME_RECORD_SOURCES := $(wildcard tools/programs/record/quoridor/*.c src/quoridor/notation/*.c) \
	$(TRANSCRIPT_SOURCES) $(RULES_SOURCES)
DIAGRAM_SOURCES := $(wildcard tools/programs/diagram/*.c)
QTP_SOURCES := $(wildcard tools/programs/qtp/*.c) $(DIAGRAM_SOURCES) $(ENGINE_SOURCES)

$(eval $(call built_in_files,quoridor,$(wildcard disk/puzzle*.txt disk/games/*.txt)))

CORRIDOR_SOURCES := $(sort $(wildcard tools/programs/corridor/*.c) $(CLI_SOURCES) $(GAME_RECORD_SOURCES) \
	$(QTP_SOURCES) $(PLAY_SOURCES) $(QUORIDOR_PROGRAM_SOURCES) $(QUORIDOR_HOST_ART) \
	$(wildcard tools/programs/puzzles/*.c) build/generated/quoridor_built_in.c)
MATCH_SOURCES := $(wildcard tools/programs/match/*.c) tools/programs/qtp/words.c $(CLI_SOURCES) \
	$(GAME_RECORD_SOURCES)

$(eval $(call host_program,build/corridor,$(CORRIDOR_SOURCES),$(TERMINAL_LIBS)))
$(eval $(call host_program,build/corridor-match,$(MATCH_SOURCES),-lm))
PRODUCTS += build/corridor build/corridor-match
INSTALLED_PROGRAMS += build/corridor build/corridor-match
