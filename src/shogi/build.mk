# Shogi's mate problems: the C64 program, the PC program and the composer.

SHOGI_CORE_SOURCES := $(wildcard $(addprefix src/shogi/,rules/*.c notation/*.c solver/*.c))
SHOGI_PROGRAM_SOURCES := $(SHOGI_CORE_SOURCES) $(wildcard src/shogi/game/*.c src/shogi/view/*.c) \
	$(filter-out $(WHOLE_GAME_SOURCES),$(SHELL_SOURCES)) $(SHELL_PUZZLE_SOURCES)
SHOGI_DFPN_SOURCES := $(wildcard tools/programs/shogi/dfpn/*.c)
SHOGI_BOOK := disk/shogi.book.txt

$(eval $(call art_set,shogi,$(FONT_ART) $(patsubst %,src/shogi/art/%.art,piece board kanji)))
$(eval $(call art_set,shogi_symbols,$(patsubst %,src/shogi/art/%.art,piece symbols)))
shogi_art = $(patsubst %,build/generated/%_art_$(1).c,shogi shogi_symbols)

$(eval $(call c64_program,shogi,$(call with_twins,$(SHOGI_PROGRAM_SOURCES)) $(call shogi_art,c64)))

# The variables outgrow their region, so the largest lie among the data. Zeros pack to nothing.
$(call 6502_objects,src/shogi/solver/mate.c src/shogi/game/game.c src/shell/record.c): \
	CC65_EXTRA += --bss-name DATA

$(eval $(call built_in_files,shogi,$(SHOGI_BOOK)))
$(eval $(call pc_program,build/corridor-shogi,$(SHOGI_PROGRAM_SOURCES) $(call shogi_art,terminal) \
	$(wildcard tools/programs/shogi/*.c tools/programs/shogi/*/*.c) $(BOOKLET_SOURCES) \
	build/generated/shogi_built_in.c))

$(eval $(call host_program,build/tools/shogi-composer,$(wildcard tools/generators/shogi-composer/*.c) \
	$(SHOGI_CORE_SOURCES) $(SHOGI_DFPN_SOURCES) $(CLI_SOURCES)))

.PHONY: shogi-book
shogi-book: build/tools/shogi-composer ## Compose the shogi problems again (some minutes)
	$< > build/shogi.book.txt
	mv build/shogi.book.txt $(SHOGI_BOOK)

build/shogi-booklet.pdf: $(SHOGI_BOOK) build/corridor-shogi
	build/corridor-shogi booklet $< > $(@:.pdf=.tex)
	pdflatex -interaction=batchmode -output-directory $(@D) $(@:.pdf=.tex)
