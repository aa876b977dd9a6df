# The pictures in docs/images. They are committed, so that the docs can be read without a build.

.PHONY: screenshots

screenshots: ## Take the pictures of the README and the manual in VICE
	tools/scripts/setup.sh screenshots
	$(MAKE) build/corridor.d64 build/c64-script $(filter %.prg,$(PRODUCTS))
	tools/generators/screenshots/screenshots.sh docs/images
