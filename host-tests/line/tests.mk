# Tests and benchmarks of Line.

LINE_CORE := $(wildcard src/line/*.c) $(addprefix src/small-game/,ascii.c random.c)
LINE_ENGINE := $(filter-out %/game.c,$(LINE_CORE))

build/tests/line-size-%: host-tests/line/test_line.c host-tests/small-game/testing.c src/line/pc/program.c \
		$(LINE_CORE) $(wildcard src/line/*.h) | generated-headers
	@mkdir -p $(@D)
	$(CC) -std=c11 $(HOST_CPPFLAGS) $(call game_flags,line) -DLINE_SIZE=$* $(WARNINGS) -g $(SANITIZERS) -o $@ \
		$(filter %.c,$^) -lcmocka

$(eval $(call on_both,line-transcript,host-tests/small-game/transcript.c $(LINE_CORE)))
$(eval $(call host_program,build/tests/line-positions,host-tests/line/positions.c $(LINE_ENGINE)))
$(eval $(call sim65_program,build/sim65/line-probe,host-tests/line/probe.c $(LINE_ENGINE)))

.PHONY: test-line test-line-long test-line-6502 bench-line

test-line: $(addprefix build/tests/line-size-,6 8)
	for program in $^; do $$program || exit 1; done

test-line-6502: build/tests/line-transcript build/sim65/line-transcript
	$(SAME_ON_BOTH) line-transcript 4
	$(SAME_ON_BOTH) line-transcript 4 .../.../...
	$(SAME_ON_BOTH) line-transcript 6 '....../....../....../....../....../...... 4'

test-line-long: build/tests/line-size-6
	$< 200

bench-line: build/tests/line-positions build/sim65/line-probe
	@host-tests/small-game/bench.sh line

TESTS += test-line test-line-6502
SLOW_TESTS += test-line-long
BENCHMARKS += bench-line
