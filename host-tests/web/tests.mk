# The page, played in headless Chromium and Firefox; and the checks on its JavaScript.

# host-tests/web/node_modules is a link to this folder's.
NODE_TOOLS := build/node
WEB_TEST_BIN := $(NODE_TOOLS)/node_modules/.bin

$(NODE_TOOLS)/installed: $(addprefix host-tests/web/,package.json package-lock.json)
	mkdir -p $(@D)
	cp $^ $(@D)
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	ln -sfn ../../$(NODE_TOOLS)/node_modules host-tests/web/node_modules
	touch $@

.PHONY: test-web lint-web web-screenshot

test-web: ## Play the page in headless Chromium and Firefox
	tools/scripts/setup.sh web-test
	$(MAKE) build/web/index.html build/manual.html $(INSTALLED_PROGRAMS) $(NODE_TOOLS)/installed
	node host-tests/web/main.js

web-screenshot: ## Take the page's picture for the docs
	tools/scripts/setup.sh screenshots
	ONLY='whole game by (mouse|touch)' $(MAKE) test-web
	convert build/web/shots/mouse-game.png \( build/web/shots/touch-game.png -resize x800 \) \
		-background white +smush 16 +dither -colors 128 -strip -define png:exclude-chunks=date,time \
		docs/images/web.png

lint-web: ## Run ESLint and TypeScript's checker on the JavaScript
	tools/scripts/setup.sh web-test
	$(MAKE) $(NODE_TOOLS)/installed
	$(WEB_TEST_BIN)/eslint --config host-tests/web/eslint.config.js platform/web host-tests/web
	$(WEB_TEST_BIN)/tsc --project host-tests/web/tsconfig.page.json
	$(WEB_TEST_BIN)/tsc --project host-tests/web/tsconfig.json
