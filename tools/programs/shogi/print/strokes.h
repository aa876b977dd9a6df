/* Our drawings of the pieces' kanji, so that a diagram needs no Japanese font. */
#ifndef SHOGI_PRINT_STROKES_H
#define SHOGI_PRINT_STROKES_H

#include "shogi/rules/board.h"

/* SVG path data of M, L, H, V and Q, in a box of 20 x 20 whose y runs down. */
extern const char *const kanji_strokes[KIND_LIMIT];

/* The piece's outline, round that box. */
extern const char piece_outline[];

#endif
