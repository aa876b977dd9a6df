# The puzzle book and the sample games.

PROVER_SOURCES := $(addprefix tools/programs/puzzles/,survey.c forced_win.c proof.c line_text.c)
PUZZLE_GAMES ?= 3000
MIDDLE_GAMES ?= 4500

$(eval $(call host_program,build/puzzle-maker,$(wildcard tools/generators/puzzle-maker/*.c) $(PROVER_SOURCES) \
	tools/programs/puzzles/judgement.c $(PLAYOUT_SOURCES) $(CLI_SOURCES) \
	$(NOTATION_SOURCES) $(RULES_SOURCES) $(ENGINE_SOURCES)))
PRODUCTS += build/puzzle-maker

.PHONY: puzzles sample-games booklet

puzzles: build/puzzle-maker ## Make a new disk/puzzles.txt from the engine's games (minutes)
	$< collect 1 $(PUZZLE_GAMES) > build/puzzle-finds.txt
	$< middle 1 $(MIDDLE_GAMES) >> build/puzzle-finds.txt
	$< choose < build/puzzle-finds.txt > build/puzzles.txt
	cp build/puzzles.txt disk/puzzles.txt

sample-games: build/corridor ## Have the engine play the games in disk/games again
	tools/generators/sample-games.sh disk/games

booklet: build/booklet.pdf ## Print the puzzle book as build/booklet.pdf (needs pdflatex)

build/booklet.pdf: disk/puzzles.txt build/corridor
	build/corridor booklet $< > build/booklet.tex
	cd build && pdflatex -interaction=batchmode -halt-on-error booklet.tex
