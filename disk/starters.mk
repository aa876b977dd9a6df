# The programs that are linked whole share one copy of the shell on the disk. Each is linked alone,
# to learn its objects, and then again in the layout of them all.

SHARING_MODEL := line
SHARING_PROGRAMS := $(SHARING_MODEL) $(filter-out $(SHARING_MODEL),$(WHOLE_PROGRAMS))
SHARING_IMAGES := $(SHARING_PROGRAMS:%=build/c64/%/image)

build/c64/layout/runtime: $(SHARING_PROGRAMS:%=build/c64/alone/%/image) tools/scripts/c64/lay-out.sh
	tools/scripts/c64/lay-out.sh $(@D) $(SHARING_PROGRAMS:%=build/c64/alone/%)

$(SHARING_IMAGES): build/c64/%/image: build/c64/layout/runtime
	xargs tools/scripts/c64/link.sh $(@D) "" "" < $(<D)/$*

STARTER_MAKERS := build/tools/pack disk/manifest tools/scripts/c64/make-starters.sh $(STARTER_SOURCES)

build/starters/corridor.own: build/starters/corridor.prg ;
build/starters/corridor.prg: build/c64/corridor/image $(STARTER_MAKERS)
	tools/scripts/c64/make-starters.sh $(@D) $(<D)

$(filter-out build/starters/corridor.%,$(filter build/starters/%,$(DISK_INPUTS))): build/starters/base ;
build/starters/base: $(SHARING_IMAGES) $(STARTER_MAKERS)
	tools/scripts/c64/make-starters.sh $(@D) $(SHARING_IMAGES:/image=)
