# How C64 programs are linked and packed.

C64_PLATFORM_SOURCES := $(wildcard platform/c64/*.s platform/c64/*.c)
C64_BOOT := platform/c64/boot

# $(call c64_overlay,NAME,SOURCES) puts C sources in an overlay: code, strings and variables.
# Its number is OVERLAY_NAME, in overlay.h or the game's overlay_numbers.h.
c64_overlay = $(call numbered_overlay,$(or $(shell sed -n 's/^.define OVERLAY_$(1)  *\([1-8]\).*/\1/p' \
	platform/overlay.h $(wildcard $(FOLDER_OF_$(GAME))/overlay_numbers.h)),$(error \
	$(GAME) has no OVERLAY_$(1))),$(2))

define numbered_overlay
$$(call 6502_objects,$(2)): $(wildcard $(FOLDER_OF_$(GAME))/overlay_numbers.h)
$$(call 6502_objects,$(2)): CC65_EXTRA += --code-name OVERLAY$(1) --rodata-name OVERLAY$(1)_DATA \
	--data-name OVERLAY$(1)_DATA --bss-name OVERLAY$(1)_BSS
endef

# $(call c64_program,NAME,SOURCES,KIND) makes build/NAME.prg from the sources and platform/c64, and
# leaves its labels and map in build/c64/NAME/. KIND is "overlaid", or empty for no overlays:
# then it is linked in build/c64/alone/NAME/, and again by disk/starters.mk.
define c64_program
C64_SOURCES_OF_$(GAME) := $(2)
build/c64/$(if $(3),,alone/)$(1)/image: $$(call 6502_objects,$$(sort $$(C64_PLATFORM_SOURCES) $(2) \
		$(wildcard platform/c64/$(if $(3),overlays,whole)/*.s))) \
		build/tools/pack platform/c64/program.cfg tools/scripts/c64/link.sh tools/scripts/c64/check-flags.sh
	$$(FOLD) tools/scripts/c64/link.sh $(or $(3),whole) $$(@D) $$(filter %.o,$$^)

PRODUCTS += build/$(1).prg
WHOLE_PROGRAMS += $(if $(3),,$(1))
endef

$(eval $(call host_program,build/tools/fold,$(wildcard tools/generators/fold/*.c)))

# $(call folded,TARGET,NAME,HOT SOURCES,ZEROPAGE_BYTES EXTZP_BYTES,LEAST_SAVING) has a link trade
# some speed for memory in all its other C, and lend it that much of the zero page.
define folded
$(1): FOLD := tools/generators/fold/fold.sh $(2) $(or $(4),0 0) $(or $(5),4) \
	"$(call 6502_objects,$(3))"
$(1): build/tools/fold tools/generators/fold/fold.sh
endef

c64_entry = -D PROGRAM_ENTRY=0x$$(sed -n 's/^al \(.*\) \.program_entry$$/\1/p' $(1)/labels | head -1)

$(eval $(call host_program,build/tools/pack,$(wildcard tools/generators/pack/*.c)))

# From the image's start, $0400, to the unpacker at $FE00.
UNPACKING_ROOM := 64000

build/c64/%/image.packed: build/c64/%/image build/tools/pack
	build/tools/pack $(UNPACKING_ROOM) < $< > $@

build/%.prg: build/c64/%/image.packed $(C64_BOOT)/unpack.s $(C64_BOOT)/unpack.cfg \
		platform/c64/unpack.inc
	ca65 -t none --bin-include-dir $(<D) -o $(<D)/unpack.o $(C64_BOOT)/unpack.s
	ld65 -C $(C64_BOOT)/unpack.cfg $(call c64_entry,$(<D)) -o $@ $(<D)/unpack.o
