/* Walking on, with no search. */
#ifndef QUORIDOR_ENGINE_NEAREST_MOVE_H
#define QUORIDOR_ENGINE_NEAREST_MOVE_H

#include "quoridor/rules/board.h"

/* A player's distance from home once the mover has made a legal move. */
uint8_t distance_after(Move move, uint8_t player);

/* The pawn move that ends nearest the goal. There must be a pawn move. */
Move nearest_pawn_move(void);

#endif
