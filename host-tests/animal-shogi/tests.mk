# Tests and benchmarks of Animal Shogi.

ANIMAL_TESTS := host-tests/animal-shogi
ANIMAL_CORE := $(wildcard src/animal-shogi/*.c) $(addprefix src/small-game/,ascii.c random.c)
ANIMAL_ENGINE := $(filter-out %/game.c,$(ANIMAL_CORE))

$(eval $(call cmocka_test,animal-shogi-rules,$(ANIMAL_TESTS)/test_rules.c host-tests/small-game/testing.c \
	src/animal-shogi/pc/program.c $(ANIMAL_CORE)))
$(eval $(call cmocka_test,animal-shogi-engine,$(ANIMAL_TESTS)/test_engine.c host-tests/small-game/testing.c \
	$(ANIMAL_CORE)))
$(eval $(call on_both,animal-shogi-transcript,host-tests/small-game/transcript.c $(ANIMAL_CORE)))
$(eval $(call sim65_program,build/sim65/animal-shogi-perft,$(ANIMAL_TESTS)/perft.c \
	$(call with_twins,$(addprefix src/animal-shogi/,attackers.c board.c rules.c))))
$(eval $(call host_program,build/tests/animal-shogi-positions,$(ANIMAL_TESTS)/positions.c $(ANIMAL_ENGINE)))
$(eval $(call sim65_program,build/sim65/animal-shogi-probe,$(ANIMAL_TESTS)/probe.c \
	$(call with_twins,$(ANIMAL_ENGINE))))

.PHONY: test-animal-shogi-6502 test-animal-shogi-engine-long bench-animal-shogi

test-animal-shogi-6502: build/sim65/animal-shogi-perft $(patsubst %,build/%/animal-shogi-transcript,tests sim65)
	sim65 $<
	$(SAME_ON_BOTH) animal-shogi-transcript 15

test-animal-shogi-engine-long: build/tests/animal-shogi-engine
	$< 10

bench-animal-shogi: build/tests/animal-shogi-positions build/sim65/animal-shogi-probe
	@host-tests/small-game/bench.sh animal-shogi

TESTS += $(addprefix test-animal-shogi-,rules engine 6502)
SLOW_TESTS += test-animal-shogi-engine-long
BENCHMARKS += bench-animal-shogi
