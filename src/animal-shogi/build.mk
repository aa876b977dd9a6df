SOURCES_OF_animal-shogi := $(wildcard src/animal-shogi/*.c src/animal-shogi/view/*.c) $(SMALL_GAME_SOURCES)
MODES_OF_animal-shogi := $(WHOLE_GAME_MODES) help guide
SOURCES_OF_animal-shogi_help := $(SMALL_GAME_HELP)

$(eval $(call art_set,animal_shogi,$(SMALL_GAME_ART) src/animal-shogi/animal-shogi.art))
ART_OF_animal-shogi := animal_shogi
