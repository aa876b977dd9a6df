# make install PREFIX=... The programs find one another by standing in the same folder.

PREFIX ?= /usr/local
INSTALL_ROOT = $(DESTDIR)$(if $(filter ~/%,$(firstword $(PREFIX))),$(subst ~,$(HOME),$(PREFIX)),$(PREFIX))

INSTALLED_IMAGES := $(addprefix build/corridor.,d64 crt prg)

# $(call install_in,FOLDER,MODE,FILES) and $(call remove_from,FOLDER,MODE,FILES)
install_in = $(if $(3),mkdir -p '$(INSTALL_ROOT)/$(1)' && install -m $(2) $(3) '$(INSTALL_ROOT)/$(1)')
remove_from = rm -f $(foreach file,$(notdir $(3)),'$(INSTALL_ROOT)/$(1)/$(file)')

define for_installed_files
	$(call $(1),bin,755,$(INSTALLED_PROGRAMS))
	$(call $(1),share/corridor,644,$(INSTALLED_IMAGES))
	$(call $(1),share/man/man1,644,docs/corridor.1)
	$(call $(1),share/doc/corridor,644,LICENSE $(wildcard docs/*.md))
	$(call $(1),share/doc/corridor/images,644,$(wildcard docs/images/*))
endef

.PHONY: install uninstall

install: ## Install corridor, its manuals and the disk image under PREFIX (/usr/local)
	@tools/scripts/setup.sh build
	@$(MAKE) $(INSTALLED_PROGRAMS) $(INSTALLED_IMAGES)
	$(call for_installed_files,install_in)

uninstall: ## Remove them again; saved games stay
	$(call for_installed_files,remove_from)
