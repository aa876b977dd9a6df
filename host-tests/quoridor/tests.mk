include host-tests/quoridor/core/tests.mk
include host-tests/quoridor/bench/tests.mk
include host-tests/quoridor/view/tests.mk
include host-tests/quoridor/puzzles/tests.mk
