/* Solves a pawn race exactly: the mover places no wall, and the other player has none. */
#ifndef QUORIDOR_ENGINE_RACE_H
#define QUORIDOR_ENGINE_RACE_H

#include <stdbool.h>

/* If the mover can force a win, puts the quickest in engine_status and returns true. Needs
 * work_begin, but may pass its limit. Overwrites the hash table. */
bool win_race(void);

#endif
