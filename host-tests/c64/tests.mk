# Driving the shipped C64 programs in headless VICE: scripts, tests and benchmarks.

.PHONY: test-emulator-slow bench-cursor bench-c64 profile

C64_IMAGES := $(addprefix build/corridor.,d64 prg crt)
C64_PLAYER_SOURCES := $(addprefix host-tests/c64/,picture.c hands.c player.c) $(VICE_SOURCES) \
	src/quoridor/notation/move_text.c $(PLAYOUT_SOURCES) $(RULES_SOURCES) $(ENGINE_SOURCES)

$(eval $(call cmocka_test,emulator,$(sort $(wildcard host-tests/c64/*.c) $(C64_PLAYER_SOURCES))))
test-emulator test-emulator-slow: $(C64_IMAGES) build/corridor build/corridor-disk \
	build/line.prg build/tests/drive.rom build/tests/hooks

build/tests/hooks: $(call 6502_objects,host-tests/c64/hooks.s)
	mkdir -p $(@D)
	ld65 -t none -o $@ $<

test-emulator-slow: build/tests/emulator
	build/tests/emulator --slow

TESTS += test-emulator
SLOW_TESTS += test-emulator-slow

$(eval $(call host_program,build/c64-bench,$(wildcard host-tests/c64/bench/*.c) \
	$(C64_PLAYER_SOURCES)))

BENCHMARKS += bench-cursor
SLOW_TESTS += bench-cursor
bench-cursor: build/c64-bench build/corridor.crt
	@build/c64-bench cursor

.PHONY: bench-review
BENCHMARKS += bench-review
SLOW_TESTS += bench-review
bench-review: build/c64-bench build/corridor.crt
	@build/c64-bench review

.PHONY: bench-wait
REAL_GAMES ?= ../shared/cases/real-games.tsv
SPACING ?= 11
bench-wait: build/c64-bench build/corridor.crt ## Time the wait for Master, at one in SPACING=11 moves of real games
	@build/c64-bench wait $(REAL_GAMES) $(SPACING)

.PHONY: bench-start
BENCHMARKS += bench-start
bench-start: build/c64-bench build/corridor.prg build/corridor.crt
	@build/c64-bench start

.PHONY: bench-load
BENCHMARKS += bench-load
bench-load: build/c64-bench build/corridor.d64 build/tests/drive.rom ## Time loading from an emulated 1541
	@build/c64-bench load

GAMES ?= 2
LEVELS ?= 1 2 3 4 5 6 7
bench-c64: build/c64-bench build/corridor.crt ## Time each level in VICE (GAMES=2 LEVELS="1 2 3 4 5 6 7")
	@build/c64-bench times $(GAMES) $(LEVELS)

.PHONY: test-thinking-times
SLOW_TESTS += test-thinking-times
test-thinking-times: build/c64-bench build/corridor.crt
	build/c64-bench times 1 $(LEVELS)

SAMPLES ?= 20000
profile: build/c64-bench build/corridor.crt ## Print the share of a search's cycles by routine
	@build/c64-bench profile $(SAMPLES) 4
