# What the PC works out for the engine. The results are committed, as they take a while to make.

ENGINE := src/quoridor/engine

$(eval $(call host_program,build/corridor-tuner,$(wildcard tools/generators/tuner/*.c) $(CORE_SOURCES),-lm))
$(eval $(call host_program,build/corridor-book,$(wildcard tools/generators/book/*.c) $(CORE_SOURCES)))
PRODUCTS += build/corridor-tuner build/corridor-book

.PHONY: weights book

weights: build/corridor-tuner ## Fit the evaluation to self-play, and keep the fit if it wins a match (SEED=1)
	$< $(SEED) >build/weights.c
	mv build/weights.c $(ENGINE)/weights.c

book: build/corridor-book ## Make the engine's opening book again
	$< >build/book_lines.c
	mv build/book_lines.c $(ENGINE)/book_lines.c
