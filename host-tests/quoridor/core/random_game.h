/* Seeded random play, the same on every machine, for property tests. */
#ifndef CORE_RANDOM_GAME_H
#define CORE_RANDOM_GAME_H

#include "quoridor/rules/rules.h"

void random_seed(uint16_t seed);
uint8_t random_below(uint8_t limit);

/* A legal move in a game that is not over, about one in three a wall while there are any. */
Move random_move(void);

/* Plays a random move, first starting a new game if the last is over or has run out of walls. */
void random_next_position(void);

#endif
