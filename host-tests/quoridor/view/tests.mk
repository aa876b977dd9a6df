# The view's tests: the whole game on the scripted platform, with a model of the C64's picture.

VIEW_TEST_ART := $(patsubst %,build/generated/%_art_c64.c,quoridor title)
VIEW_TEST_SOURCES := $(wildcard host-tests/quoridor/view/*.c)

$(call check_objects,$(VIEW_TEST_ART)): CPPFLAGS += -Wno-unknown-pragmas
$(eval $(call cmocka_test,view,$(VIEW_TEST_SOURCES) $(VIEW_TEST_ART) host-tests/quoridor/core/random_game.c \
	$(addprefix host-tests/harness/scripted/,machine.c disk.c) $(QUORIDOR_PROGRAM_SOURCES) \
	$(RULES_SOURCES) $(ENGINE_SOURCES),-pthread))
TESTS += test-view

.PHONY: test-view-layers
test-view-layers: $(patsubst %,build/generated/%_art.h,quoridor title)
	host-tests/quoridor/view/layers.sh -Isrc -Isrc/quoridor -Iplatform -Ibuild/generated
TESTS += test-view-layers
