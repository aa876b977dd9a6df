/* Scripts that play as people new to the game might. None uses the engine's search. */
#ifndef CHILDREN_H
#define CHILDREN_H

#include "quoridor/rules/rules.h"

typedef Move (*Child)(void);

/* Seeds the scripts' own chance. */
void children_seed(uint32_t seed);

Move child_walks(void);

/* When behind in the race, puts a wall right in front of the other pawn. */
Move child_blocks_when_behind(void);

/* Walks until the other pawn is three steps from home, and then finds the most hindering walls. */
Move child_ambushes(void);

/* When behind in the race, finds the most hindering wall. */
Move child_counts_steps(void);

/* On one move in three, whatever the race, places any wall that gains on the other pawn. */
Move child_scatters_walls(void);

#endif
