# The parts that every game's PC program shares, and the disk tool.

CLI_SOURCES := $(wildcard tools/programs/cli/*.c)
TRANSCRIPT_SOURCES := $(wildcard tools/programs/record/*.c) src/shell/save_check.c \
	platform/terminal/transliterate.c
PLAY_SOURCES += $(wildcard tools/programs/commands/*.c)

build/corridor-disk: tools/programs/disk/corridor-disk.sh tools/scripts/c64/split-book.sh Makefile \
		| build/corridor
	sed -e 's/^GAMES=.*/GAMES="$(strip $(GAME_NAMES))"/' \
		-e '\|$(word 2,$^)|{r $(word 2,$^)' -e 'd;}' $< > $@
	chmod +x $@
PRODUCTS += build/corridor-disk
INSTALLED_PROGRAMS += build/corridor-disk
