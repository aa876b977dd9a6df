# Tests of the rules and the engine, natively and on the 6502.

RULE_CHECKS := host-tests/quoridor/core/rule_cases.c host-tests/quoridor/core/random_game.c
PLAYING_SOURCES := $(PLAYOUT_SOURCES) $(CORE_SOURCES)

$(eval $(call cmocka_test,rules,host-tests/quoridor/core/test_rules.c $(RULE_CHECKS) $(RULES_SOURCES)))
$(eval $(call cmocka_test,engine,host-tests/quoridor/core/test_engine.c $(RULE_CHECKS) $(PLAYING_SOURCES)))
$(eval $(call cmocka_test,levels,host-tests/quoridor/core/test_levels.c $(PLAYING_SOURCES)))
$(eval $(call cmocka_test,races,host-tests/quoridor/core/test_races.c host-tests/quoridor/core/exact_race.c \
	host-tests/quoridor/core/random_maze.c $(RULE_CHECKS) $(CORE_SOURCES) $(NOTATION_SOURCES)))

$(eval $(call host_program,build/tests/published-games,host-tests/quoridor/core/published_games.c \
	$(RULE_CHECKS) $(PLAYING_SOURCES)))

$(eval $(call sim65_program,build/sim65/rules,host-tests/quoridor/sim65/rules.c $(RULE_CHECKS) \
	$(call with_twins,$(RULES_SOURCES))))

$(eval $(call on_both,twins,host-tests/quoridor/sim65/twins.c host-tests/quoridor/core/random_game.c \
	host-tests/quoridor/core/random_maze.c $(CORE_SOURCES)))
$(eval $(call on_both,games,host-tests/quoridor/sim65/games.c src/quoridor/notation/move_text.c \
	$(PLAYING_SOURCES)))
$(call 6502_objects,host-tests/quoridor/sim65/games.c $(PLAYOUT_SOURCES)): CC65_EXTRA += -Itools/generators

.PHONY: test-scores test-all-levels test-ladder test-ladder-scripts test-trainer test-rules-6502 test-twins test-games-6502 test-long-games-6502

# The result is the one in the engine's page.
test-scores: build/tests/published-games ## Check that the engine still plays the published match
	$< "$$(sed -n 's/^|[^|]*| zquoridor[^|]*| \([0-9-]*\) |.*/\1/p' docs/engine.md)" \
		<host-tests/cases/published-games.tsv

$(eval $(call host_program,build/tests/all-levels,host-tests/quoridor/core/test_levels.c \
	$(PLAYING_SOURCES),-lcmocka))
test-all-levels: build/tests/all-levels
	$< all

# Too many games to play under the sanitizers.
$(eval $(call host_program,build/tests/ladder,host-tests/quoridor/core/test_ladder.c \
	host-tests/quoridor/core/children.c $(PLAYING_SOURCES),-lcmocka))
test-ladder: build/tests/ladder
	$<
test-ladder-scripts: build/tests/ladder
	$< scripts

test-trainer: build/corridor-tuner
	host-tests/quoridor/core/trainer.sh

test-rules-6502: build/sim65/rules
	sim65 $< <host-tests/cases/rules.tsv

test-twins: build/tests/twins build/sim65/twins
	$(SAME_ON_BOTH) twins

test-games-6502: build/tests/games build/sim65/games
	for level in 1 2 3 4 8 9 10 11; do $(SAME_ON_BOTH) games $$level 1$$level 200 || exit 1; done

test-long-games-6502: build/tests/games build/sim65/games
	$(SAME_ON_BOTH) games 5 1 200
	$(SAME_ON_BOTH) games 6 2 200
	$(SAME_ON_BOTH) games 7 3 20

TESTS += test-rules test-engine test-levels test-ladder test-trainer test-races test-rules-6502 test-twins test-games-6502
SLOW_TESTS += test-ladder-scripts test-long-games-6502 test-all-levels test-scores
