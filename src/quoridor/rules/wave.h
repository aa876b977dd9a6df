/* What shortest_distance leaves behind, and the route read back from it. Internal to the core.
 *
 * The wave works on lanes (position.h) and spreads in order of detour: a step toward the goal costs
 * nothing, a step sideways 1, and a step back 2. One addition floods a lane as far ahead as it is
 * open, and its carry is the arrival. Each round visits only the odd files or only the even ones,
 * since a detour's parity is that of the files crossed. */
#ifndef QUORIDOR_RULES_WAVE_H
#define QUORIDOR_RULES_WAVE_H

#include "quoridor/rules/position.h"
#include "quoridor/rules/route.h"

/* How many floods the last wave made: the measure of its work. Each reaches a new square, so there
 * are at most MAX_ROUTE. */
extern uint8_t wave_floods;

/* The lane in which the last wave that had a way to go reached the goal. */
extern uint8_t wave_exit;

/* A trail is a route as nine bytes in each of these arrays, one for each file. Bit n of trail_ahead
 * is the step between the player's ranks n and n + 1, and of trail_across the step to or from the
 * next file on rank n. A trail is named by the index of its first byte. */
#define TRAIL_COUNT 28
extern uint8_t trail_ahead[TRAIL_COUNT * BOARD_SIZE];
extern uint8_t trail_across[TRAIL_COUNT * BOARD_SIZE];

/* Sets a trail to one shortest route. The last wave must have returned neither 0 nor NO_ROUTE, and
 * the walls must be as they were. */
void trace_trail(uint8_t trail);

/* The same for the last trail, by a route that turns aside as early as it can where that one turns
 * late, so that the two have little in common. Walls may have been taken up since the wave. */
#define BYPASS_TRAIL 243
void trace_bypass(void);

/* Toggles a wall in the lanes alone, which is all that a wave reads. */
void toggle_lanes(Move wall);

#endif
