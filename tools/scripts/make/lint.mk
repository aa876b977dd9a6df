# Formatting, static analysis and strict warnings. FILES narrows the check.

FILES ?= .ci/run $(shell find src platform tools host-tests -name '*.[ch]' -o -name '*.sh' | sort)
C_FILES = $(filter %.c %.h,$(FILES))
SCRIPTS = $(filter %.sh .ci/run,$(FILES))
# Shared code is checked as Quoridor compiles it.
LINT_GAME := quoridor
LINT_FLAGS = -std=c11 $(HOST_CPPFLAGS) $(call game_flags,$(LINT_GAME)) $(WARNINGS)
LINT_STAMPS = $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(FILES)))

.PHONY: lint lint-sources format

lint: ## Run clang-format, clang-tidy and strict warnings on the C, and shellcheck on the scripts
	$(if $(C_FILES),clang-format --dry-run --Werror $(C_FILES))
	$(if $(SCRIPTS),shellcheck --severity=warning --external-sources $(SCRIPTS))
	@$(MAKE) lint-sources

lint-sources: $(LINT_STAMPS)
	@:

build/lint/%.ok: %.c .clang-tidy | generated-headers
	@mkdir -p $(@D)
	@$(CC) $(LINT_FLAGS) -Werror -O1 -S -o /dev/null -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(LINT_FLAGS) 2>$(@:.ok=.log) || { cat $(@:.ok=.log); exit 1; }
	@touch $@

format: ## Reformat all the C
	clang-format -i $(C_FILES)
