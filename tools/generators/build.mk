# What the PC works out for the engine. The results are committed, as they take a while to make.

ENGINE := src/quoridor/engine
PLAYOUT_SOURCES := tools/generators/playout/playout.c

$(eval $(call host_program,build/corridor-tuner,$(wildcard tools/generators/trainer/*.c) \
	$(PLAYOUT_SOURCES) $(CORE_SOURCES),-lm))
$(eval $(call host_program,build/corridor-book,$(wildcard tools/generators/book/*.c) $(CORE_SOURCES)))
PRODUCTS += build/corridor-tuner build/corridor-book

.PHONY: weights book

ROUNDS ?= 2
ROUND_GAMES ?= 180000

# Each round plays with the weights that the last one left.
weights: ## Train the evaluation by self-play; new weights must win a match (ROUNDS=2 SEED=1)
	for round in $$(seq $(ROUNDS)); do \
		echo "Round $$round of $(ROUNDS)" && $(MAKE) build/corridor-tuner && \
		build/corridor-tuner $(or $(SEED),1) $(ROUND_GAMES) >build/weights.c && \
		mv build/weights.c $(ENGINE)/weights.c || exit; \
	done

book: build/corridor-book ## Make the engine's opening book again
	$< >build/book_lines.c
	mv build/book_lines.c $(ENGINE)/book_lines.c
