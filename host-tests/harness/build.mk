# What tests are built from: cmocka, sim65, the scripted platform, headless VICE and libFuzzer.

SCRIPTED_SOURCES := $(wildcard host-tests/harness/scripted/*.c)
VICE_SOURCES := $(filter-out %/script.c,$(wildcard host-tests/harness/vice/*.c))
SIM65_CONFIG := build/sim65/sim65.cfg
SAME_ON_BOTH := host-tests/harness/sim65/same-on-both.sh

$(eval $(call host_program,build/c64-script,$(VICE_SOURCES) host-tests/harness/vice/script.c,-lpng))
build/c64-script: | build/tests/drive.rom

# $(call cmocka_test,NAME,SOURCES,LIBRARIES) makes the target test-NAME. It runs from the top folder.
define cmocka_test
build/tests/$(1): $$(call check_objects,$$(sort $(2)))
	mkdir -p $$(@D)
	$$(CC) $$(SANITIZERS) -o $$@ $$^ -lcmocka $(3)

.PHONY: test-$(1)
test-$(1): build/tests/$(1)
	build/tests/$(1)
endef

$(SIM65_CONFIG): host-tests/harness/sim65/sim65.cfg src/quoridor/build.mk src/shell/build.mk
	mkdir -p $(@D)
	sed 's/# MODE SEGMENTS/$(foreach name,$(call segment_of,$(MODES_OF_quoridor)),$(foreach \
		part,$(name) $(name)_DATA,$(part): load = MAIN, type = rw, optional = yes;))/' $< > $@

# $(call sim65_program,PATH,SOURCES)
define sim65_program
$(1): $$(call 6502_objects,$(2)) $(SIM65_CONFIG)
	mkdir -p $$(@D)
	$$(FOLD) ld65 -C $(SIM65_CONFIG) -m $$@.map --dbgfile $$@.debug -o $$@ \
		$$(filter %.o,$$^) sim6502.lib
endef

# $(call on_both,NAME,SOURCES) builds one program with the C twins and with the assembly, for
# $(SAME_ON_BOTH) NAME ARGUMENTS.
define on_both
$(call host_program,build/tests/$(1),$(2))
$(call sim65_program,build/sim65/$(1),$(call with_twins,$(2)))
endef

FUZZ_SECONDS ?= 60

# $(call fuzzer,NAME,SOURCES,SEED FILES) makes the target fuzz-NAME.
define fuzzer
build/fuzz/$(1): $$(call objects,fuzz,$(sort $(2)))
	clang $$(FUZZ_FLAGS) -o $$@ $$^

.PHONY: fuzz-$(1)
fuzz-$(1): build/fuzz/$(1)
	mkdir -p $$<-corpus && cp $(3) $$<-corpus
	$$< -max_total_time=$$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_funcs=0 \
		-print_final_stats=1 -dict=host-tests/tools/fuzz/words.dict -artifact_prefix=$$<- $$<-corpus
endef

# The ROM of the 1541 that the tests run. It never ships.
DRIVE_ROM := host-tests/harness/drive-rom
build/tests/drive.rom: $(call 6502_objects,$(wildcard $(DRIVE_ROM)/*.[cs])) $(DRIVE_ROM)/drive.cfg
	mkdir -p $(@D)
	tools/scripts/c64/check-flags.sh $(filter %.o,$^)
	ld65 -C $(DRIVE_ROM)/drive.cfg -Ln $@.labels -o $@ $(filter %.o,$^) none.lib
