/* The best few moves in `position`, each with a score. */
#ifndef QUORIDOR_STUDY_BEST_MOVES_H
#define QUORIDOR_STUDY_BEST_MOVES_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

/* For the caller to set. Every move is searched just so deep, or the scores could not be compared.
 */
extern uint8_t best_moves_depth;

/* Fills the arrays, the best move first, and returns how many it found: none if the game is over.
 * The search passes over walls that hinder nobody, so it may find fewer than are legal. */
uint8_t find_best_moves(uint8_t most, Move *moves, uint8_t *scores);

/* Adds a move at its place in a list of `count`: `only`, or with NO_MOVE the best of those not yet
 * listed. False if there is none. */
bool best_moves_add(Move only, uint8_t count, Move *moves, uint8_t *scores);

#endif
