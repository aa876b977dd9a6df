$(eval $(call small_game,animal-shogi,animal_shogi))

# The table of positions is too large for the variables' own area, and zeros pack to nothing.
$(call 6502_objects,src/animal-shogi/history.c): CC65_EXTRA += --bss-name DATA
