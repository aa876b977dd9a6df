# Tests and benchmarks of shogi's mate problems. The commands are tested in host-tests/tools.

TSUME_TESTS := host-tests/shogi
TSUME_RULES := $(filter-out src/shogi/solver/%,$(SHOGI_CORE_SOURCES))
# Other people's problems, which are not in the repository.
SHOGI_CASES ?= ../shared/cases/shogi

$(eval $(call cmocka_test,tsume-rules,$(addprefix $(TSUME_TESTS)/,test_rules.c fixture.c) \
	$(TSUME_RULES)))
$(eval $(call cmocka_test,tsume-solvers,$(addprefix $(TSUME_TESTS)/,test_solvers.c fixture.c) \
	$(SHOGI_CORE_SOURCES) $(SHOGI_DFPN_SOURCES) tools/programs/cli/report.c tools/programs/cli/progress.c))
$(eval $(call cmocka_test,tsume-emulator,$(TSUME_TESTS)/test_emulator.c $(VICE_SOURCES)))
test-tsume-emulator: build/corridor.d64 build/corridor-disk build/corridor-shogi

$(eval $(call on_both,tsume-probe,$(TSUME_TESTS)/probe.c $(SHOGI_CORE_SOURCES)))
$(eval $(call sim65_program,build/sim65/tsume-probe-in-c,$(TSUME_TESTS)/probe.c $(SHOGI_CORE_SOURCES)))

.PHONY: test-tsume-perft test-tsume-twins test-tsume-published test-tsume-long
test-tsume-perft: build/corridor-shogi build/sim65/tsume-probe
	$(TSUME_TESTS)/perft.sh

test-tsume-twins: build/tests/tsume-probe build/sim65/tsume-probe
	$(TSUME_TESTS)/twins.sh

test-tsume-published: build/corridor-shogi
	$(TSUME_TESTS)/published.sh $(SHOGI_CASES)

test-tsume-long: build/corridor-shogi build/sim65/tsume-probe build/tests/tsume-solvers \
		build/tests/tsume-emulator build/corridor.d64
	$(TSUME_TESTS)/perft.sh long
	build/tests/tsume-solvers 5000
	build/tests/tsume-emulator --slow

TESTS += $(addprefix test-tsume-,rules solvers perft twins published emulator)
SLOW_TESTS += test-tsume-long

.PHONY: bench-tsume
bench-tsume: build/sim65/tsume-probe build/sim65/tsume-probe-in-c
	$(TSUME_TESTS)/bench.sh $(SHOGI_CASES)/problems.tsv
BENCHMARKS += bench-tsume

.PHONY: bench-tsume-peer
bench-tsume-peer: build/corridor-shogi
	$(TSUME_TESTS)/bench-peer.sh 200 $(addprefix $(SHOGI_CASES)/,problems.tsv book-1954.tsv)
