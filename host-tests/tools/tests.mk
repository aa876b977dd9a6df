# Tests of the PC side: units under the sanitizers, then the programs as people run them.

PC_UNIT_SOURCES := $(wildcard host-tests/tools/units/*.c) $(QTP_SOURCES) \
	$(addprefix tools/programs/match/,opening.c score.c)

$(eval $(call cmocka_test,pc,$(PC_UNIT_SOURCES),-lm))
TESTS += test-pc

$(eval $(call cmocka_test,programs,$(wildcard host-tests/tools/programs/*.c)))
# Its `make install` must find the images made, or two makes would write them at once.
test-programs: $(INSTALLED_PROGRAMS) $(addprefix build/corridor.,d64 prg crt)
TESTS += test-programs

$(eval $(call cmocka_test,folder,host-tests/tools/test_folder.c platform/terminal/files.c \
	platform/terminal/folder.c platform/terminal/transliterate.c host-tests/harness/scripted/display.c \
	$(patsubst %,src/shell/core/%.c,safe_file save_check scanner text progress progress_file message prompt) \
	src/shell/save/safe_look.c))
TESTS += test-folder

.PHONY: test-art
test-art: $(ART_TOOL)
	host-tests/tools/art_converter.sh $(ART_TOOL)
TESTS += test-art

.PHONY: test-packaging
TESTS += test-packaging
test-packaging: build/c64-script $(addprefix build/corridor.,d64 prg crt) build/line.prg build/corridor-disk
	status=0; for test in setup disk-tool run guards dist; do \
		host-tests/tools/packaging/$$test.sh || status=1; done; exit $$status

# The zip needs the page's tools, which `make test` does not.
.PHONY: test-dist
test-dist: build/corridor.zip
	host-tests/tools/packaging/dist.sh zip
SLOW_TESTS += test-dist

include host-tests/tools/fuzz/tests.mk
