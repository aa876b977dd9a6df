# The disk, the cartridge and the release.

.PHONY: size run dist

DISK_INPUTS := disk/manifest $(shell tools/scripts/c64/manifest.sh | cut -d'|' -f3 | grep -v /mode)
PRODUCTS += build/corridor.d64 build/corridor.crt

BLOCKS_FOR_SAVES := 40

include disk/starters.mk

build/disk/files: $(DISK_INPUTS) $(wildcard tools/scripts/c64/*.sh)
	mkdir -p $(@D)
	tools/scripts/c64/list-files.sh $(@D) > $@

build/corridor.d64: build/disk/files
	rm -f $@
	tools/scripts/c64/make-disk.sh $@ $(BLOCKS_FOR_SAVES) < $<

build/corridor.crt: build/disk/files $(wildcard $(C64_BOOT)/cartridge.* platform/c64/*.inc)
	tools/scripts/c64/make-cartridge.sh $(<D) $@ < $<

build/generated/%/program_list.h: disk/manifest tools/scripts/c64/manifest.sh tools/scripts/list-programs.sh
	mkdir -p $(@D)
	tools/scripts/list-programs.sh $* > $@

size: build/corridor.prg ## Print the memory that each part of the C64 program uses
	@tools/scripts/c64/size.sh build/c64/corridor

run: ## Install what is missing, then play in VICE, or in the terminal if there is no display
	unset MAKEFLAGS MAKELEVEL; MAKE='$(MAKE_COMMAND)' tools/scripts/run.sh $(VICE_OPTIONS)

# The players' pages come first.
MANUAL_PAGES := $(addprefix docs/,manual.md loading.md progress.md puzzles.md four-players.md \
	small-games.md shogi.md web.md)
MANUAL_PAGES += $(filter-out $(MANUAL_PAGES),$(sort $(wildcard docs/*.md)))
MANUAL_PICTURES := $(wildcard docs/images/*.png)

build/manual.html: $(MANUAL_PAGES) $(MANUAL_PICTURES) tools/scripts/make-manual.sh
	mkdir -p $(@D)
	tools/scripts/make-manual.sh $(MANUAL_PAGES) > $@

RELEASE_FILES := $(addprefix build/corridor.,d64 prg crt) build/web/index.html build/manual.html \
	LICENSE $(MANUAL_PAGES) $(MANUAL_PICTURES)

dist: ## Make build/corridor.zip: disk, program, cartridge, page and manual
	@tools/scripts/setup.sh dist
	@$(MAKE) build/corridor.zip

build/corridor.zip: $(RELEASE_FILES) tools/scripts/c64/make-zip.sh
	tools/scripts/c64/make-zip.sh $@ $(RELEASE_FILES)
