/* A plain retrograde solver for positions with no walls in hand, to check the engine's against. */
#ifndef CORE_EXACT_RACE_H
#define CORE_EXACT_RACE_H

#include "quoridor/rules/rules.h"

/* Solves every placing of the pawns among the walls of `position`. */
void solve_races(void);

/* The plies until the game in `position` ends with best play: odd if the mover wins, even if the
 * mover loses, or RACE_DRAWN. */
#define RACE_DRAWN UINT16_MAX
uint16_t race_length(void);

#endif
