# The shell's tests: Quoridor on the scripted platform.

SCRIPTED_QUORIDOR_SOURCES := $(SCRIPTED_SOURCES) host-tests/shell/quoridor_pages.c \
	$(filter-out $(foreach part,view title ladder help set-up study,src/quoridor/$(part)/%),$(game_sources))

LOADER_FUZZ_SOURCES := host-tests/shell/fuzz_loader.c $(SCRIPTED_QUORIDOR_SOURCES)

$(eval $(call cmocka_test,shell,$(addprefix host-tests/shell/,main.c fixture.c) \
	$(wildcard host-tests/shell/test_*.c) $(SCRIPTED_QUORIDOR_SOURCES) \
	$(READER_SOURCES) $(wildcard src/quoridor/pc/*.c) tools/programs/cli/report.c,-pthread))
TESTS += test-shell

test-shell: build/tests/corridor.book
build/tests/corridor.book: disk/puzzles.txt tools/scripts/c64/split-book.sh tools/scripts/c64/pack-book.sh
	@mkdir -p $(@D)
	tools/scripts/c64/split-book.sh $< $@
	tools/scripts/c64/pack-book.sh $@ $@.[0-9]*

# The same random keys natively and on the 6502, with the objects that ship, folded too.
MONKEY_SOURCES := $(addprefix host-tests/,shell/monkey/main.c shell/monkey/disk.c harness/scripted/plain_view.c \
	harness/scripted/display.c) $(filter-out $(SCRIPTED_SOURCES),$(SCRIPTED_QUORIDOR_SOURCES))

# $(call monkey,NAME,MODES THAT NAME.c STANDS IN FOR)
define monkey
$(call on_both,monkey-$(1),host-tests/shell/monkey/$(1).c \
	$(filter-out $(foreach mode,$(2),$(call mode_sources,$(mode))),$(MONKEY_SOURCES)))
$(call folded,build/sim65/monkey-$(1),monkey-$(1),,0 130)
test-shell-6502 test-long-shell-6502: build/tests/monkey-$(1) build/sim65/monkey-$(1)
endef
$(eval $(call monkey,without_puzzles,puzzles guide))
$(eval $(call monkey,with_guide,puzzles files))
$(eval $(call monkey,with_puzzles,save files ladder guide study))

.PHONY: test-shell-6502 test-long-shell-6502

test-shell-6502:
	$(SAME_ON_BOTH) monkey-without_puzzles 1 2000
	$(SAME_ON_BOTH) monkey-with_puzzles 1 1000
	$(SAME_ON_BOTH) monkey-with_guide 1 1000

test-long-shell-6502:
	$(SAME_ON_BOTH) monkey-without_puzzles 2 6000
	$(SAME_ON_BOTH) monkey-with_puzzles 3 6000
	$(SAME_ON_BOTH) monkey-with_guide 4 6000

TESTS += test-shell-6502
SLOW_TESTS += test-long-shell-6502

$(call for_game,toy,host-tests/shell/toy)
MODES_OF_toy := $(WHOLE_GAME_MODES)
$(eval $(call cmocka_test,toy-game,$(wildcard host-tests/shell/toy/*.c) host-tests/shell/fixture.c \
	$(SCRIPTED_SOURCES) $(game_sources),-pthread))
TESTS += test-toy-game
