# What each game needs in order to fit a C64, or to run fast enough on one.

# A program whose modes share memory names those that it keeps packed. With play, they need no disk.
KEPT_MODES_OF_quoridor := title save

# C that some other file's assembly twin includes.
IN_TWINS_OF_quoridor := src/quoridor/rules/wall_edges.c
IN_TWINS_OF_four := src/quoridor/rules/wave.c

# The variables outgrow their region, so these files' lie among the data. Zeros pack to nothing.
LARGE_OF_quoridor := src/quoridor/game/played.c src/shell/core/message.c src/quoridor/view/face.c
LARGE_OF_animal-shogi := src/animal-shogi/history.c
LARGE_OF_shogi := src/shogi/solver/mate.c src/shogi/game/game.c src/shell/core/record.c

# To be folded: the bytes of the two zero-page segments to fill, and the sources that are too hot.
FOLDING_OF_quoridor := 37 23
HOT_OF_quoridor := $(patsubst %,src/quoridor/%.c,rules/seed_fill rules/route view/board_view \
	view/square_tiles view/scene view/spot)
