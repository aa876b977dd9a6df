/* Animal Shogi's computer opponent. A level is a budget of work, so the same game, level and seed
 * give the same move on every machine. */
#ifndef ANIMAL_SHOGI_ENGINE_H
#define ANIMAL_SHOGI_ENGINE_H

#include "animal-shogi/rules.h"

#define LEVEL_COUNT 3

/* Below level 1. It takes a win that is there, but otherwise mostly moves without looking. */
#define LEVEL_GENTLE   4
#define OPPONENT_COUNT 4

/* A move for the current position, which history.h has recorded and where the game is not over.
 * Levels 1, 2 and 3 take the quickest of all forced wins of up to 1, 3 and 5 plies. */
Move engine_choose(uint8_t level, uint16_t seed);

/* The work done for the latest move, in about 2,000 6502 cycles a unit. */
extern uint16_t engine_work;

/* Supplied by the program, and called often. True stops the search at its best move so far. */
bool engine_report(uint8_t progress, uint8_t depth, Move best);

#endif
