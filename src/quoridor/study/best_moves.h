/* The best few moves in `position`, each with a score. */
#ifndef QUORIDOR_STUDY_BEST_MOVES_H
#define QUORIDOR_STUDY_BEST_MOVES_H

#include "quoridor/rules/board.h"

/* Fills the arrays, the best move first, and returns how many it found: none if the game is over.
 * The search passes over walls that hinder nobody, so it may find fewer than are legal. */
uint8_t find_best_moves(uint8_t level, uint8_t most, Move *moves, uint8_t *scores);

/* How many plies deep the first of its searches went. */
extern uint8_t best_moves_depth;

/* Adds the move in engine_status, at its place, to a list of `count`. */
void best_moves_insert(uint8_t count, Move *moves, uint8_t *scores);

#endif
