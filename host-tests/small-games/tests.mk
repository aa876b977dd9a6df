# Tests and benchmarks of Animal Shogi and Line.

SMALL_TESTS := host-tests/small-games
SMALL_CORE := $(addprefix src/small-game/,ascii.c random.c)
SHOGI_CORE := $(wildcard src/animal-shogi/*.c) $(SMALL_CORE)
LINE_CORE := $(wildcard src/line/*.c) $(SMALL_CORE)

$(call for_game,animal-shogi)
$(eval $(call cmocka_test,shogi-rules,$(SMALL_TESTS)/test_shogi_rules.c $(SMALL_TESTS)/testing.c \
	src/animal-shogi/pc/program.c $(SHOGI_CORE)))
$(eval $(call cmocka_test,shogi-engine,$(SMALL_TESTS)/test_shogi_engine.c $(SMALL_TESTS)/testing.c \
	$(SHOGI_CORE)))

build/tests/line-size-%: $(SMALL_TESTS)/test_line.c $(SMALL_TESTS)/testing.c src/line/pc/program.c \
		$(LINE_CORE) $(wildcard src/line/*.h)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(HOST_CPPFLAGS) -Isrc/line -DLINE_SIZE=$* $(WARNINGS) -g $(SANITIZERS) -o $@ \
		$(filter %.c,$^) -lcmocka

$(eval $(call on_both,shogi-transcript,$(SMALL_TESTS)/transcript.c $(SHOGI_CORE)))
$(eval $(call sim65_program,build/sim65/shogi-perft,$(SMALL_TESTS)/shogi_perft.c \
	$(call with_twins,$(addprefix src/animal-shogi/,attackers.c board.c rules.c))))

.PHONY: test-line test-line-long test-small-6502 test-shogi-engine-long

test-line: $(addprefix build/tests/line-size-,6 8)
	for program in $^; do $$program || exit 1; done

test-small-6502: build/sim65/shogi-perft \
		$(foreach game,shogi line,build/tests/$(game)-transcript build/sim65/$(game)-transcript)
	sim65 $<
	$(SAME_ON_BOTH) shogi-transcript 15
	$(SAME_ON_BOTH) line-transcript 4
	$(SAME_ON_BOTH) line-transcript 4 .../.../...
	$(SAME_ON_BOTH) line-transcript 6 '....../....../....../....../....../...... 4'

test-line-long: build/tests/line-size-6
	$< 200

test-shogi-engine-long: build/tests/shogi-engine
	$< 10

TESTS += test-shogi-rules test-shogi-engine test-line test-small-6502
SLOW_TESTS += test-shogi-engine-long test-line-long

$(eval $(call cmocka_test,small-emulator,$(SMALL_TESTS)/test_emulator.c $(VICE_SOURCES)))
test-small-emulator: build/corridor.d64 build/corridor build/corridor-disk build/corridor-animal-shogi \
	build/corridor-line
TESTS += test-small-emulator

SHOGI_ENGINE := $(filter-out %/game.c,$(SHOGI_CORE))
$(eval $(call host_program,build/tests/shogi-positions,$(SMALL_TESTS)/shogi_positions.c $(SHOGI_ENGINE)))
$(eval $(call sim65_program,build/sim65/shogi-probe,$(SMALL_TESTS)/shogi_probe.c \
	$(call with_twins,$(SHOGI_ENGINE))))

.PHONY: bench-shogi
bench-shogi: build/tests/shogi-positions build/sim65/shogi-probe
	@$(SMALL_TESTS)/bench.sh shogi
BENCHMARKS += bench-shogi

$(call for_game,line)
$(eval $(call on_both,line-transcript,$(SMALL_TESTS)/transcript.c $(LINE_CORE)))
LINE_ENGINE := $(filter-out %/game.c,$(LINE_CORE))
$(eval $(call host_program,build/tests/line-positions,$(SMALL_TESTS)/line_positions.c $(LINE_ENGINE)))
$(eval $(call sim65_program,build/sim65/line-probe,$(SMALL_TESTS)/line_probe.c $(LINE_ENGINE)))
$(for_no_game)

.PHONY: bench-line
bench-line: build/tests/line-positions build/sim65/line-probe
	@$(SMALL_TESTS)/bench.sh line
BENCHMARKS += bench-line
