SHOGI_CORE_SOURCES := $(wildcard $(addprefix src/shogi/,rules/*.c notation/*.c solver/*.c))
SHOGI_BOOK := disk/shogi.book.txt

SOURCES_OF_shogi := $(SHOGI_CORE_SOURCES) $(wildcard src/shogi/game/*.c src/shogi/view/*.c)
MODES_OF_shogi := title puzzles set-up
FILES_OF_shogi := $(SHOGI_BOOK)

$(eval $(call art_set,shogi,$(FONT_ART) $(patsubst %,src/shogi/art/%.art,piece board kanji)))
$(eval $(call art_set,shogi_symbols,$(patsubst %,src/shogi/art/%.art,piece symbols)))
ART_OF_shogi := shogi shogi_symbols

# The page opens problems with the PC's readers and solver, whose search recurses deeply.
WEB_SOURCES_OF_shogi := $(wildcard src/shogi/host/*.c src/shogi/pc/*.c tools/programs/shogi/dfpn/*.c) \
	$(filter-out %/command.c %/shelf.c,$(wildcard tools/programs/shogi/import/*.c)) \
	tools/programs/shogi/turning.c
WEB_LINK_FLAGS_OF_shogi := -Wl,-z,stack-size=4194304
