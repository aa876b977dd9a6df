# Tests of the PC side: units under the sanitizers, then the programs as people run them.

PC_UNIT_SOURCES := $(sort $(wildcard host-tests/tools/units/*.c) tools/programs/match/opening.c tools/programs/match/score.c \
	tools/programs/cli/report.c $(GAME_RECORD_SOURCES) $(QTP_SOURCES))

$(eval $(call cmocka_test,pc,$(PC_UNIT_SOURCES),-lm))
TESTS += test-pc

$(eval $(call cmocka_test,programs,$(wildcard host-tests/tools/programs/*.c)))
test-programs: $(INSTALLED_PROGRAMS)
TESTS += test-programs

.PHONY: test-art
test-art: $(ART_TOOL)
	host-tests/tools/art_converter.sh $(ART_TOOL)
TESTS += test-art

.PHONY: test-packaging
TESTS += test-packaging
test-packaging: build/corridor.zip build/corridor-disk
	for test in setup disk-tool run dist; do host-tests/tools/packaging/$$test.sh || exit; done

include host-tests/tools/fuzz/tests.mk
