# The core's benchmarks.

PROBE := host-tests/quoridor/bench/probe.c $(NOTATION_SOURCES)

$(eval $(call sim65_program,build/sim65/probe,$(PROBE) $(call with_twins,$(CORE_SOURCES))))
$(eval $(call sim65_program,build/sim65/probe-c,$(PROBE) $(ENGINE_SOURCES) \
	$(subst src/quoridor/rules/wave.s,src/quoridor/rules/wave.c,$(call with_twins,$(RULES_SOURCES)))))

$(eval $(call sim65_program,build/sim65/searches,host-tests/quoridor/bench/searches.c \
	$(NOTATION_SOURCES) $(call with_twins,$(CORE_SOURCES))))
$(eval $(call host_program,build/count-cycles,$(addprefix host-tests/quoridor/bench/,count_cycles.c cpu.c)))

.PHONY: bench-engine bench-cycles bench-perft

bench-cycles: build/count-cycles build/sim65/searches ## Count the cycles of each routine of the search
	@$^ build/sim65/searches.debug

bench-engine: build/sim65/probe build/sim65/probe-c build/tests/games
	@host-tests/quoridor/bench/engine.sh

$(eval $(call host_program,build/bench-coach,host-tests/quoridor/bench/coach.c $(CORE_SOURCES) $(NOTATION_SOURCES) \
	src/quoridor/study/review.c src/quoridor/game/played.c src/shell/core/record.c))
TESTS += build/bench-coach

.PHONY: bench-coach
bench-coach: build/bench-coach ## Hold the C64's review to a deep one, over REAL_GAMES
	@$< < $(REAL_GAMES)

bench-perft: build/corridor
	@leaves=$$(build/corridor perft 4) && echo "perft 4: $$leaves" && [ "$$leaves" = 247569030 ]

# Built with the tests, since no test would otherwise notice that they no longer link.
TESTS += build/sim65/probe build/sim65/probe-c build/sim65/searches build/count-cycles
BENCHMARKS += bench-engine bench-cycles bench-perft
