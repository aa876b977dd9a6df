# The page, played in headless Chromium; and the checks on its JavaScript.

# host-tests/web/node_modules is a link to this folder's.
NODE_TOOLS := build/node
WEB_TEST_BIN := $(NODE_TOOLS)/node_modules/.bin

$(NODE_TOOLS)/installed: $(addprefix host-tests/web/,package.json package-lock.json)
	mkdir -p $(@D)
	cp $^ $(@D)
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	ln -sfn ../../$(NODE_TOOLS)/node_modules host-tests/web/node_modules
	touch $@

.PHONY: test-web lint-web

test-web: ## Play the page in headless Chromium; pictures go to build/web/shots
	tools/scripts/setup.sh web-test
	$(MAKE) build/web/index.html build/manual.html $(INSTALLED_PROGRAMS) $(NODE_TOOLS)/installed
	node host-tests/web/main.js

lint-web: ## Run ESLint and TypeScript's checker on the JavaScript
	tools/scripts/setup.sh web-test
	$(MAKE) $(NODE_TOOLS)/installed
	$(WEB_TEST_BIN)/eslint --config host-tests/web/eslint.config.js platform/web host-tests/web
	$(WEB_TEST_BIN)/tsc --project host-tests/web/tsconfig.page.json
	$(WEB_TEST_BIN)/tsc --project host-tests/web/tsconfig.json
