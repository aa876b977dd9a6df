# The parts that every game's PC program shares, and the disk tool.

CLI_SOURCES := $(wildcard tools/programs/cli/*.c)
READER_SOURCES := $(wildcard tools/programs/record/*.c) src/shell/core/record.c src/shell/core/save_check.c \
	platform/terminal/transliterate.c
DIAGRAM_SOURCES := $(addprefix tools/programs/print/,diagram.c lettering.c)
BOOKLET_SOURCES := tools/programs/print/booklet.c $(DIAGRAM_SOURCES)

SHOGI_DFPN_SOURCES := $(wildcard tools/programs/shogi/dfpn/*.c)

PC_SOURCES_OF_quoridor := $(wildcard $(patsubst %,tools/programs/%/*.c,quoridor quoridor/print qtp puzzles)) \
	$(BOOKLET_SOURCES)
PC_SIDE_OF_four := src/quoridor/pc/board.c
PC_SOURCES_OF_four := $(PC_SIDE_OF_four) $(DIAGRAM_SOURCES) \
	$(filter-out %/booklet.c,$(wildcard tools/programs/quoridor/print/*.c))
PC_SOURCES_OF_shogi := $(wildcard tools/programs/shogi/*.c tools/programs/shogi/*/*.c) $(BOOKLET_SOURCES)

# A game's C, with the PC's reader for its Load.
hosted_sources = $(filter-out $(STRICT_READER),$(game_sources)) \
	$(if $(filter files,$(MODES_OF_$(GAME))),$(wildcard tools/programs/load/*.c))

# The game in a terminal, which src/GAME/pc/ joins to the commands. PC_SOURCES_OF_game adds its own.
define pc_program
$(call built_in_files,$(GAME),$(FILES_OF_$(GAME)))
$(call host_program,$(1),$(hosted_sources) $(call game_art,terminal) build/generated/$(GAME)_built_in.c \
	$(wildcard src/$(GAME)/pc/*.c tools/programs/commands/*.c) $(PC_SOURCES_OF_$(GAME)) \
	$(CLI_SOURCES) $(READER_SOURCES) $(TERMINAL_SOURCES),$(TERMINAL_LIBS) -lm)
PRODUCTS += $(1)
INSTALLED_PROGRAMS += $(1)
endef
pc_game = $(call pc_program,build/$(or $(PROGRAM_OF_$(1)),corridor-$(1)))
$(call for_each_game,pc_game)

$(call include_for,quoridor,tools/programs/quoridor/build.mk)

build/shogi-booklet.pdf: $(SHOGI_BOOK) build/corridor-shogi
	build/corridor-shogi booklet $< > $(@:.pdf=.tex)
	pdflatex -interaction=batchmode -output-directory $(@D) $(@:.pdf=.tex)

build/lint/tools/programs/shogi/%: LINT_GAME := shogi

build/corridor-disk: tools/programs/disk/corridor-disk.sh tools/scripts/c64/split-book.sh Makefile \
		| build/corridor
	sed -e 's/^GAMES=.*/GAMES="$(strip $(GAME_NAMES))"/' \
		-e '\|$(word 2,$^)|{r $(word 2,$^)' -e 'd;}' $< > $@
	chmod +x $@
PRODUCTS += build/corridor-disk
INSTALLED_PROGRAMS += build/corridor-disk
