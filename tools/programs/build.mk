# The parts that every game's PC program shares, and the disk tool.

CLI_SOURCES := $(wildcard tools/programs/cli/*.c)
READER_SOURCES := $(wildcard tools/programs/record/*.c) src/shell/record.c src/shell/save_check.c \
	platform/terminal/transliterate.c
DIAGRAM_SOURCES := $(addprefix tools/programs/print/,diagram.c lettering.c)
BOOKLET_SOURCES := tools/programs/print/booklet.c $(DIAGRAM_SOURCES)

# $(call pc_program,PATH,SOURCES): the game's sources and art, which src/GAME/pc/ joins to these.
define pc_program
$(call host_program,$(1),$(2) $(wildcard src/$(GAME)/pc/*.c tools/programs/commands/*.c) \
	$(CLI_SOURCES) $(READER_SOURCES) $(TERMINAL_SOURCES),$(TERMINAL_LIBS) -lm)
PRODUCTS += $(1)
INSTALLED_PROGRAMS += $(1)
endef

build/lint/tools/programs/shogi/%: LINT_GAME := shogi

build/corridor-disk: tools/programs/disk/corridor-disk.sh tools/scripts/c64/split-book.sh Makefile \
		| build/corridor
	sed -e 's/^GAMES=.*/GAMES="$(strip $(GAME_NAMES))"/' \
		-e '\|$(word 2,$^)|{r $(word 2,$^)' -e 'd;}' $< > $@
	chmod +x $@
PRODUCTS += build/corridor-disk
INSTALLED_PROGRAMS += build/corridor-disk
