# The portable Quoridor core. On the 6502, platform/6502/NAME.s takes the place of its twin NAME.c.

RULES_SOURCES := $(wildcard src/quoridor/rules/*.c)
ENGINE_SOURCES := $(wildcard src/quoridor/engine/*.c)
# Modern notation and position strings: the only notation that the C64 links.
NOTATION_SOURCES := $(wildcard src/quoridor/notation/*.c)

twin_of = $(or $(wildcard platform/6502/$(basename $(notdir $(1))).s),$(1))
with_twins = $(foreach source,$(1),$(call twin_of,$(source)))

RULES_6502_SOURCES := $(call with_twins,$(RULES_SOURCES))
ENGINE_6502_SOURCES := $(call with_twins,$(ENGINE_SOURCES))

CORE_SOURCES := $(RULES_SOURCES) $(ENGINE_SOURCES)
CORE_6502_SOURCES := $(RULES_6502_SOURCES) $(ENGINE_6502_SOURCES)

# The assembly takes its numbers from the C headers: each #define that is a plain decimal.
build/generated/core_numbers.inc: $(wildcard src/quoridor/rules/*.h src/quoridor/engine/*.h)
	@mkdir -p $(@D)
	sed -n 's,^#define \([A-Z_]*\)  *\([0-9][0-9]*\) *\(/\*.*\)\{0\,1\}$$,\1 = \2,p' $^ >$@

$(call 6502_objects,$(wildcard platform/6502/*.s)): build/generated/core_numbers.inc
