/* The exhaustive search behind every proof. It works on `position`, through puzzles/survey.h, and
 * leaves it as it was. */
#ifndef PUZZLES_FORCED_WIN_H
#define PUZZLES_FORCED_WIN_H

#include "puzzles/survey.h"

#define MAX_PROOF_PLIES 80

/* How many more positions may be searched. At 0 no further win is found. */
extern uint64_t search_allowance;

/* If set, it is called every few thousand positions, and may set search_allowance to 0. */
extern void (*search_watcher)(void);

/* A line is given up once the player would need more jumps than this, 0 or 1, to arrive in time.
 * Such a win is still found when more plies are allowed. 0 is much quicker. */
extern unsigned jumps_hoped_for;

/* True only if `player` reaches the goal within `plies` against every legal defence. */
bool forces_win(uint8_t player, unsigned plies);

typedef struct {
    uint8_t winner; /* NOBODY if no win was found */
    unsigned plies;
} Fate;

/* Asks forces_win for both players, with more and more plies. */
Fate find_fate(void);

#endif
