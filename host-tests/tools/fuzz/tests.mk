# libFuzzer on everything that reads other people's files. What it learns stays in build/fuzz/,
# and so does any input that fails: run the fuzzer with that file to see the failure again.

.PHONY: fuzz
fuzz: ## Fuzz the record and book readers, the C64's loader and QTP, for FUZZ_SECONDS (60) each
	@tools/scripts/setup.sh fuzz
	@$(MAKE) fuzz-record fuzz-loader fuzz-qtp

FUZZ_RECORDS := host-tests/cases/records/*/*.txt host-tests/cases/saves/*.txt \
	host-tests/cases/books/*.txt

$(eval $(call fuzzer,record,host-tests/tools/fuzz/record.c $(HEADLESS_SOURCES) $(PICTURE_SOURCES),$(FUZZ_RECORDS)))
$(eval $(call fuzzer,qtp,host-tests/tools/fuzz/qtp.c $(QTP_SOURCES),host-tests/tools/fuzz/session.qtp))
$(eval $(call fuzzer,loader,$(LOADER_FUZZ_SOURCES),$(FUZZ_RECORDS) $(wildcard disk/puzzle*.txt)))
