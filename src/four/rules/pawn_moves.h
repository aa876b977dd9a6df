/* What the four-player rules say of pawns, beyond quoridor/rules/moves.h. */
#ifndef FOUR_RULES_PAWN_MOVES_H
#define FOUR_RULES_PAWN_MOVES_H

#include "quoridor/rules/position.h"

#define IS_OCCUPIED(square)                                                                        \
    ((square) == position.pawn[RED] || (square) == position.pawn[GREEN] ||                         \
     (square) == position.pawn[BLUE] || (square) == position.pawn[PURPLE])

/* As find_pawn_moves, but for any player, and even when the game is over. */
uint8_t find_moves_of(uint8_t player);

#endif
