$(eval $(call small_game,line,line))
