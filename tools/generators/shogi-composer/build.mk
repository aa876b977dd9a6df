$(eval $(call host_program,build/tools/shogi-composer,$(wildcard tools/generators/shogi-composer/*.c) \
	$(SHOGI_CORE_SOURCES) $(SHOGI_DFPN_SOURCES) $(CLI_SOURCES)))

.PHONY: shogi-book
shogi-book: build/tools/shogi-composer ## Compose the shogi problems again (some minutes)
	$< > build/shogi.book.txt
	mv build/shogi.book.txt $(SHOGI_BOOK)
