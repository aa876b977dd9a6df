# Art: .art files, converted to C for each platform (docs/art.md).

ART_TOOL := build/tools/art
$(eval $(call host_program,$(ART_TOOL),$(wildcard tools/generators/art/*.c)))

# $(call art_set,NAME,FILES) makes NAME_art.h, NAME_art_c64.c and NAME_art_terminal.c.
define art_set
GENERATED_HEADERS += build/generated/$(1)_art.h

build/generated/$(1)_art.h: $(2) $$(ART_TOOL)
	@mkdir -p $$(@D)
	$$(ART_TOOL) header $(2) > $$@

build/generated/$(1)_art_%.c: $(2) $$(ART_TOOL)
	@mkdir -p $$(@D)
	$$(ART_TOOL) $$* $(2) > $$@
endef
