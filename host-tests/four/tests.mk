# Quoridor for four.

FOUR_TABLE := host-tests/four/table.c $(FOUR_CORE_SOURCES)

$(eval $(call cmocka_test,four-rules,$(addprefix host-tests/four/,test_rules.c positions.c) \
	$(FOUR_RULES_SOURCES)))
$(eval $(call cmocka_test,four-engine,$(addprefix host-tests/four/,test_engine.c positions.c) \
	$(FOUR_TABLE)))
$(eval $(call host_program,build/tests/four-match,host-tests/four/match.c $(FOUR_TABLE)))

FOUR_AT_THE_C64 := $(addprefix host-tests/c64/,picture.c hands.c) $(VICE_SOURCES) $(FOUR_TABLE)
$(eval $(call cmocka_test,four-emulator,host-tests/four/test_emulator.c host-tests/c64/fixture.c \
	$(FOUR_AT_THE_C64)))
test-four-emulator: build/four.prg build/corridor.d64 build/corridor build/corridor-four build/corridor-disk
$(eval $(call host_program,build/four-bench,host-tests/four/bench.c $(FOUR_AT_THE_C64)))

define four_on_both
$(call host_program,build/tests/$(1),$(2))
$(call sim65_program,build/sim65/$(1),$(call with_twins,$(2)))
endef
$(eval $(call four_on_both,four-cases,host-tests/four/cases.c $(FOUR_RULES_SOURCES)))
$(eval $(call four_on_both,four-games,host-tests/four/games.c $(FOUR_TABLE)))

.PHONY: test-four-cases test-four-6502 test-four-long-6502 test-four-matches bench-four
.PHONY: test-four-commands

test-four-cases: build/tests/four-cases build/sim65/four-cases
	build/tests/four-cases <host-tests/cases/four-players.tsv
	sim65 build/sim65/four-cases <host-tests/cases/four-players.tsv

test-four-6502: build/tests/four-games build/sim65/four-games
	$(SAME_ON_BOTH) four-games 1 11 512
	$(SAME_ON_BOTH) four-games 2 12 512 probes
	$(SAME_ON_BOTH) four-games 3 13 12

test-four-long-6502: build/tests/four-games build/sim65/four-games
	for seed in 1 2 3; do $(SAME_ON_BOTH) four-games 3 $$seed 512 probes || exit 1; done

test-four-matches: build/tests/four-match
	$< 0 1 400 25
	$< 1 0 400 1
	for level in 2 3; do $< $$level $$((level - 1)) 400 40 && $< $$level 0 400 40 || exit 1; done

bench-four: build/four-bench build/four.prg
	for level in 1 2 3; do $< $$level $(GAMES) || exit 1; done

test-four-commands: build/corridor build/corridor-four
	host-tests/four/commands.sh

TESTS += test-four-rules test-four-engine test-four-cases test-four-6502 test-four-emulator \
	test-four-commands
SLOW_TESTS += test-four-long-6502 test-four-matches bench-four
