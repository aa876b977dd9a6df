# Formatting, static analysis and strict warnings. FILES narrows the check.

FILES ?= $(shell find src platform tools host-tests -name '*.[ch]' | sort)
# Shared code is checked as Quoridor compiles it.
LINT_GAME := quoridor
LINT_FLAGS = -std=c11 $(HOST_CPPFLAGS) -I$(FOLDER_OF_$(LINT_GAME)) $(WARNINGS)
LINT_STAMPS = $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(FILES)))

.PHONY: lint lint-sources format

lint: ## Run clang-format, clang-tidy and strict warnings on all the C
	@echo clang-format
	@clang-format --dry-run --Werror $(FILES)
	@$(MAKE) lint-sources

lint-sources: $(LINT_STAMPS)
	@:

build/lint/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo lint $<
	@$(CC) $(LINT_FLAGS) -Werror -O1 -S -o /dev/null -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(LINT_FLAGS) 2>$(@:.ok=.log) || { cat $(@:.ok=.log); exit 1; }
	@touch $@

format: ## Reformat all the C
	clang-format -i $(FILES)
