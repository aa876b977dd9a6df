/* The squares from which the mover would check the enemy king. For lists.c. */
#ifndef SHOGI_RULES_CHECKING_LINES_H
#define SHOGI_RULES_CHECKING_LINES_H

#include "shogi/rules/board.h"

/* Fills the three tables below. */
void mark_checking_lines(void);

/* By square: the bit of the direction in which it sees the king, and how far off that is. */
enum {
    LINE_FAR,
    LINE_NEAR,
    LINE_JUMP /* a knight's; its line_bits are all set */
};
extern uint8_t line_bits[CELL_COUNT];
extern uint8_t line_kinds[CELL_COUNT];

/* By square: where the mover's piece alone hides the king from one of its sliders, the offset of
 * that line; otherwise 0. */
extern uint8_t shaded_offsets[CELL_COUNT];

/* Whether the piece, on the square, would give check. */
#define CHECKS_FROM(piece, square)                                                                 \
    (line_kinds[square] == LINE_FAR    ? line_bits[square] & far_directions[piece]                 \
     : line_kinds[square] == LINE_NEAR ? line_bits[square] & near_directions[piece]                \
                                       : KIND_OF(piece) == KNIGHT)

/* The first square after this one that holds a piece of the mover's, or NO_SQUARE. */
uint8_t next_own_square(uint8_t square);

#endif
