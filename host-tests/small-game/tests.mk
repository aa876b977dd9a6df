# Animal Shogi and Line on one disk, in VICE.

$(eval $(call cmocka_test,small-emulator,host-tests/small-game/test_emulator.c $(VICE_SOURCES)))
test-small-emulator: build/corridor.d64 build/corridor build/corridor-disk build/corridor-animal-shogi \
	build/corridor-line $(addprefix build/,corridor.prg animal-shogi.prg line.prg)
TESTS += test-small-emulator
