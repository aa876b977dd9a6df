# Running all the tests, and counting them.

.PHONY: test test-full run-tests run-slow-tests bench tallied

test: ## Install what is missing, then run the tests
	tools/scripts/setup.sh test
	$(call run_and_tally,$(TESTS))

test-full: ## The tests, then the slow ones
	tools/scripts/setup.sh test dist
	$(call run_and_tally,$(TESTS) $(SLOW_TESTS))

run-tests:
	$(call run_and_tally,$(TESTS))

run-slow-tests:
	$(call run_and_tally,$(SLOW_TESTS))

bench: ## Print speeds in 6502 cycles
	for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark || exit; done

RESULTS := build/results

# Every test runs, whatever fails. Each leaves its output in $(RESULTS)/NAME.log.
define run_and_tally
rm -rf $(RESULTS) && mkdir -p $(RESULTS)
+$(MAKE) --keep-going tallied TALLIED='$(1)' || :
tools/scripts/make/tally.sh $(RESULTS) all $(1)
endef

ifdef TALLIED
test-% bench-%: private SHELL := tools/scripts/make/logging-shell.sh
test-% bench-%: private .SHELLFLAGS = $(RESULTS)/$@.log

# $(call tallied_rule,TARGET) notes that the target was made.
define tallied_rule
tallied: $(RESULTS)/$(1).made
$(RESULTS)/$(1).made: $(1)
	mkdir -p $$(@D) && touch $$@
	$(if $(filter all build/%,$(1)),,echo 'ok $(1)')
endef
$(foreach target,all $(TALLIED),$(eval $(call tallied_rule,$(target))))
endif
