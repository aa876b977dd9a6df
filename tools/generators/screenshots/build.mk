# The pictures in docs/images. They are committed, so that the docs can be read without a build.

.PHONY: screenshots small-screenshots

screenshots: small-screenshots ## Take the pictures of the README and the manual in VICE
	tools/scripts/setup.sh screenshots
	$(MAKE) build/corridor.d64 build/c64-script
	tools/generators/screenshots/screenshots.sh docs/images

small-screenshots: build/animal-shogi.prg build/line.prg build/c64-script
	tools/generators/screenshots/small-screenshots.sh docs/images
