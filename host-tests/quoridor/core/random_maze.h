/* Seeded positions with no walls in hand, the same on every machine. See random_seed. */
#ifndef CORE_RANDOM_MAZE_H
#define CORE_RANDOM_MAZE_H

#include "quoridor/rules/rules.h"

/* Sets `position` to the start, with that many walls on the board. */
void build_maze(uint8_t wall_count);

/* With every wall, each moved about for as long as that makes the routes no shorter. */
void build_long_maze(uint16_t tries);

/* Puts the pawns anywhere that leaves a move to make, and chooses who makes it. */
void scatter_pawns(void);

#endif
