/* Positions as SFEN text. */
#ifndef SHOGI_NOTATION_SFEN_H
#define SHOGI_NOTATION_SFEN_H

#include "shogi/rules/board.h"

/* 40 pieces, 34 of them promoted, 41 runs of empty squares, 8 slashes and " b - 1". A piece in hand
 * takes less. */
#define SFEN_SIZE 130

#define START_SFEN "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

/* Sets the position. The move number may be left out. Returns NULL, or the reason why the text is
 * not a legal position, which leaves `position` unfit for play. */
const char *position_from_sfen(const char *text);

/* In a buffer that the next call reuses. */
const char *position_to_sfen(void);

#endif
