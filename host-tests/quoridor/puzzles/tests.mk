# Proving the puzzle book, and solving it on the C64.

.PHONY: test-puzzle-book test-puzzles-c64

$(eval $(call cmocka_test,prover,host-tests/quoridor/puzzles/test_prover.c $(PROVER_SOURCES) \
	$(HEADLESS_SOURCES)))
TESTS += test-prover

# Each proved solution must be the prover's own line, since the game plays it as the best defence.
test-puzzle-book: build/corridor
	build/corridor prove disk/puzzles.txt > build/proofs.txt || { cat build/proofs.txt; exit 1; }
	sed -n '/^\[Judged/,$$d; s/^\[Solution "\(.*\)"\]/\1/p' disk/puzzles.txt > build/solutions.txt
	sed -n 's/.*: proved: //p' build/proofs.txt | diff build/solutions.txt -
	@echo "$$(grep -c ': proved' build/proofs.txt) puzzles proved, $$(grep -c ': judged' build/proofs.txt) judged"
TESTS += test-puzzle-book

test-puzzles-c64: build/corridor.d64 build/corridor.prg build/c64-script
	host-tests/quoridor/puzzles/solve-on-c64.sh
SLOW_TESTS += test-puzzles-c64
