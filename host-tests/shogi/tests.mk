# Tests and benchmarks of shogi's mate problems. The commands are tested in host-tests/tools.

SHOGI_TESTS := host-tests/shogi
SHOGI_RULES := $(filter-out src/shogi/solver/%,$(SHOGI_CORE_SOURCES))
# Other people's problems, which are not in the repository.
SHOGI_CASES ?= ../shared/cases/shogi

$(eval $(call cmocka_test,shogi-rules,$(addprefix $(SHOGI_TESTS)/,test_rules.c fixture.c) \
	$(SHOGI_RULES)))
$(eval $(call cmocka_test,shogi-solvers,$(addprefix $(SHOGI_TESTS)/,test_solvers.c fixture.c plain_rule.c) \
	$(SHOGI_CORE_SOURCES) $(SHOGI_DFPN_SOURCES) tools/programs/cli/report.c tools/programs/cli/progress.c))
$(eval $(call cmocka_test,shogi-emulator,$(SHOGI_TESTS)/test_emulator.c $(VICE_SOURCES)))
test-shogi-emulator: build/corridor.d64 build/corridor-disk build/corridor-shogi

$(eval $(call on_both,shogi-probe,$(SHOGI_TESTS)/probe.c $(SHOGI_CORE_SOURCES)))
$(eval $(call sim65_program,build/sim65/shogi-probe-in-c,$(SHOGI_TESTS)/probe.c $(SHOGI_CORE_SOURCES)))

.PHONY: test-shogi-perft test-shogi-twins test-shogi-published test-shogi-long
test-shogi-perft: build/corridor-shogi build/sim65/shogi-probe
	$(SHOGI_TESTS)/perft.sh

test-shogi-twins: build/tests/shogi-probe build/sim65/shogi-probe
	$(SHOGI_TESTS)/twins.sh

test-shogi-published: build/corridor-shogi
	$(SHOGI_TESTS)/published.sh $(SHOGI_CASES)

test-shogi-long: build/corridor-shogi build/sim65/shogi-probe build/tests/shogi-solvers \
		build/tests/shogi-emulator build/corridor.d64
	$(SHOGI_TESTS)/perft.sh long
	build/tests/shogi-solvers 5000
	build/tests/shogi-emulator --slow

TESTS += $(addprefix test-shogi-,rules solvers perft twins published emulator)
SLOW_TESTS += test-shogi-long

.PHONY: bench-shogi
bench-shogi: build/sim65/shogi-probe build/sim65/shogi-probe-in-c
	$(SHOGI_TESTS)/bench.sh $(SHOGI_CASES)/problems.tsv
BENCHMARKS += bench-shogi

$(eval $(call host_program,build/tools/shogi-find-mates,$(SHOGI_TESTS)/find_mates.c $(SHOGI_RULES) \
	src/shogi/solver/futile.c $(SHOGI_DFPN_SOURCES) $(CLI_SOURCES)))

.PHONY: bench-shogi-peer
bench-shogi-peer: build/corridor-shogi build/tools/shogi-find-mates
	$(SHOGI_TESTS)/bench-peer.sh 200 $(addprefix $(SHOGI_CASES)/,problems.tsv book-1954.tsv)
