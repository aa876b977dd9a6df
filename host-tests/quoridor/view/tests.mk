# The view's tests: the whole game on the scripted platform, with a model of the C64's picture.

VIEW_TEST_ART := $(call game_art,c64)
VIEW_TEST_SOURCES := $(wildcard host-tests/quoridor/view/*.c)

$(call check_objects,$(VIEW_TEST_ART)): CPPFLAGS += -Wno-unknown-pragmas
$(eval $(call cmocka_test,view,$(VIEW_TEST_SOURCES) $(VIEW_TEST_ART) host-tests/quoridor/core/random_game.c \
	$(filter-out %/plain_view.c,$(SCRIPTED_SOURCES)) $(game_sources),-pthread))
TESTS += test-view

.PHONY: test-view-layers
test-view-layers: generated-headers
	host-tests/quoridor/view/layers.sh -Isrc -Isrc/quoridor -Iplatform -Ibuild/generated -Ibuild/generated/quoridor
TESTS += test-view-layers
