SOURCES_OF_line := $(wildcard src/line/*.c src/line/view/*.c) $(SMALL_GAME_SOURCES)
MODES_OF_line := $(WHOLE_GAME_MODES) help set-up
SOURCES_OF_line_help := $(SMALL_GAME_HELP)

$(eval $(call art_set,line,$(SMALL_GAME_ART) src/line/line.art))
ART_OF_line := line
