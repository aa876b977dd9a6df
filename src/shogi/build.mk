SHOGI_CORE_SOURCES := $(wildcard $(addprefix src/shogi/,rules/*.c notation/*.c solver/*.c))
SHOGI_BOOK := disk/shogi.book.txt

SOURCES_OF_shogi := $(SHOGI_CORE_SOURCES) $(wildcard src/shogi/game/*.c src/shogi/view/*.c)
MODES_OF_shogi := title puzzles set-up
FILES_OF_shogi := $(SHOGI_BOOK)

$(eval $(call art_set,shogi,$(FONT_ART) $(patsubst %,src/shogi/art/%.art,piece board kanji)))
$(eval $(call art_set,shogi_symbols,$(patsubst %,src/shogi/art/%.art,piece symbols)))
ART_OF_shogi := shogi shogi_symbols
