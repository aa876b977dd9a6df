# The core's benchmarks.

PROBE := host-tests/quoridor/bench/probe.c $(NOTATION_SOURCES)

$(eval $(call sim65_program,build/sim65/probe,$(PROBE) $(call with_twins,$(CORE_SOURCES))))
$(eval $(call sim65_program,build/sim65/probe-c,$(PROBE) $(ENGINE_SOURCES) \
	$(subst src/quoridor/rules/wave.s,src/quoridor/rules/wave.c,$(call with_twins,$(RULES_SOURCES)))))

.PHONY: bench-engine bench-perft

bench-engine: build/sim65/probe build/sim65/probe-c build/tests/games
	@host-tests/quoridor/bench/engine.sh

bench-perft: build/corridor
	@leaves=$$(build/corridor perft 4) && echo "perft 4: $$leaves" && [ "$$leaves" = 247569030 ]

# Built with the tests, since no test would otherwise notice that they no longer link.
TESTS += build/sim65/probe build/sim65/probe-c
BENCHMARKS += bench-engine bench-perft
