# How C64 programs are linked and packed.

include platform/c64/games.mk

C64_PLATFORM_SOURCES := $(wildcard platform/c64/*.s platform/c64/*.c)
C64_BOOT := platform/c64/boot
C64_FAST := platform/c64/fast
C64_LINK_FILES := build/tools/pack platform/c64/program.cfg platform/c64/modes/mode_memory.s \
	$(wildcard platform/c64/*.inc) $(patsubst %,tools/scripts/c64/%.sh,link check-flags check-modes)

$(eval $(call host_program,build/tools/fold,$(wildcard tools/generators/fold/*.c)))

# $(call folded,TARGET,NAME,HOT SOURCES,ZEROPAGE_BYTES EXTZP_BYTES) has a link trade some speed for
# memory in all its other C, and lend it that much of the zero page.
define folded
$(1): FOLD := tools/generators/fold/fold.sh $(2) $(4) "$(call 6502_objects,$(3))"
$(1): build/tools/fold tools/generators/fold/fold.sh
endef

# $(call segment_of,MODE): that mode's code, with its strings and variables in NAME_DATA.
segment_of = $(shell echo $(1) | tr a-z- A-Z_)

define mode_segments
$(call 6502_objects,$(call mode_sources,$(1)) $(call mode_art,c64,$(1))): CC65_EXTRA += \
	--code-name $(2) --rodata-name $(2)_DATA --data-name $(2)_DATA --bss-name $(2)_DATA
endef

# The modes that take turns in memory: all of the game's, or none.
shared_modes = $(if $(KEPT_MODES_OF_$(GAME)),$(MODES_OF_$(GAME)))

# $(call c64_program,NAME) makes build/NAME.prg, and leaves its labels and map in build/c64/NAME/.
# One that is all in memory is linked in build/c64/alone/NAME/, and again by disk/starters.mk.
define c64_program
build/c64/$(if $(shared_modes),,alone/)$(1)/image: $(call 6502_objects,$(sort $(C64_PLATFORM_SOURCES) $(call with_twins,$(game_sources)) \
		$(call game_art,c64) $(if $(shared_modes),platform/c64/modes/load.s,platform/all_modes_present.c))) \
		$(C64_LINK_FILES)
	$$(FOLD) tools/scripts/c64/link.sh $$(@D) "$(shared_modes)" "$(KEPT_MODES_OF_$(GAME))" $$(filter %.o,$$^)
PRODUCTS += build/$(1).prg
WHOLE_PROGRAMS += $(if $(shared_modes),,$(1))
$(foreach mode,$(shared_modes),$(eval $(call mode_segments,$(mode),$(call segment_of,$(mode)))))
$(if $(LARGE_OF_$(GAME)),$(call 6502_objects,$(LARGE_OF_$(GAME))): CC65_EXTRA += --bss-name DATA)
$(if $(FOLDING_OF_$(GAME)),$(call folded,build/c64/$(1)/image,$(1),$(HOT_OF_$(GAME)),$(FOLDING_OF_$(GAME))))
endef
c64_game = $(call c64_program,$(or $(PROGRAM_OF_$(1)),$(1)))
$(call for_each_game,c64_game)

# Quoridor's assembly takes its numbers from the C headers: each #define that is a plain decimal.
build/generated/core_numbers.inc: $(wildcard src/quoridor/rules/*.h src/quoridor/engine/*.h)
	@mkdir -p $(@D)
	sed -n 's,^#define \([A-Z_]*\)  *\([0-9][0-9]*\) *\(/\*.*\)\{0\,1\}$$,\1 = \2,p' $^ >$@
GENERATED_HEADERS += build/generated/core_numbers.inc

c64_entry = -D PROGRAM_ENTRY=0x$$(sed -n 's/^al \(.*\) \.program_entry$$/\1/p' $(1)/labels | head -1)

$(eval $(call host_program,build/tools/pack,$(wildcard tools/generators/pack/*.c)))

# From the image's start, $0400, to where the packed bytes end, $EE00.
UNPACKING_ROOM := 59904

STARTER_SOURCES := $(wildcard $(C64_BOOT)/* $(C64_FAST)/*.inc platform/c64/*.inc)

build/c64/reader: $(wildcard $(C64_FAST)/*)
	mkdir -p $(@D)
	ca65 -t none -o $@.o $(C64_FAST)/reader.s
	ld65 -C $(C64_FAST)/reader.cfg -m $@.map -o $@ $@.o

build/c64/%/image.packed: build/c64/%/image build/tools/pack
	build/tools/pack $(UNPACKING_ROOM) < $< > $@

build/%.prg: build/c64/%/image.packed $(STARTER_SOURCES)
	ca65 -t none --bin-include-dir $(<D) -o $(<D)/unpack.o $(C64_BOOT)/unpack.s
	ld65 -C $(C64_BOOT)/unpack.cfg $(call c64_entry,$(<D)) -o $@ $(<D)/unpack.o
