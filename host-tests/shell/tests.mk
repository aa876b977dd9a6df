# The shell's tests: Quoridor on the scripted platform.

SCRIPTED_QUORIDOR_SOURCES := $(SCRIPTED_SOURCES) host-tests/shell/quoridor_pages.c \
	$(filter-out %/move_list.c,$(SHELL_SOURCES)) $(SHELL_PUZZLE_SOURCES) $(QUORIDOR_GAME_SOURCES) \
	$(wildcard src/quoridor/notation/*.c) $(RULES_SOURCES) $(ENGINE_SOURCES)

LOADER_FUZZ_SOURCES := host-tests/shell/fuzz_loader.c $(SCRIPTED_QUORIDOR_SOURCES)

$(eval $(call cmocka_test,shell,$(addprefix host-tests/shell/,main.c fixture.c) \
	$(wildcard host-tests/shell/test_*.c) $(SCRIPTED_QUORIDOR_SOURCES),-pthread))
TESTS += test-shell

test-shell: build/tests/corridor.book
build/tests/corridor.book: disk/puzzles.txt tools/scripts/c64/split-book.sh tools/scripts/c64/pack-book.sh
	@mkdir -p $(@D)
	tools/scripts/c64/split-book.sh $< $@
	tools/scripts/c64/pack-book.sh $@ $@.[0-9]*

# The same random keys natively and on the 6502, with the objects that ship, folded too.
MONKEY_SOURCES := $(wildcard host-tests/shell/monkey/*.c) host-tests/harness/scripted/plain_view.c \
	$(filter-out $(SCRIPTED_SOURCES) $(CORE_SOURCES) %/guide.c,$(SCRIPTED_QUORIDOR_SOURCES))

$(eval $(call on_both,monkey,$(MONKEY_SOURCES) $(CORE_SOURCES)))
$(eval $(call folded,build/sim65/monkey,monkey,,0 130))

.PHONY: test-shell-6502 test-long-shell-6502

test-shell-6502: build/tests/monkey build/sim65/monkey
	$(SAME_ON_BOTH) monkey 1 3000

test-long-shell-6502: build/tests/monkey build/sim65/monkey
	for seed in 2 3; do $(SAME_ON_BOTH) monkey $$seed 6000 || exit 1; done

TESTS += test-shell-6502
SLOW_TESTS += test-long-shell-6502

$(call for_game,toy,host-tests/shell/toy)
$(eval $(call cmocka_test,toy-game,$(wildcard host-tests/shell/toy/*.c) host-tests/shell/fixture.c \
	$(SCRIPTED_SOURCES) $(SHELL_SOURCES),-pthread))
TESTS += test-toy-game
