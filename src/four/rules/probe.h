/* Distances that a player would have, with the position left as it was. Each returns the steps to
 * the goal, or NO_ROUTE. */
#ifndef FOUR_RULES_PROBE_H
#define FOUR_RULES_PROBE_H

#include "quoridor/rules/route.h"

/* Whose distance is asked for. */
extern uint8_t probed_player;

/* If its pawn stood on this square. */
uint8_t distance_from(uint8_t square);

/* If this wall, which must fit, were placed. */
uint8_t distance_past(Move wall);

#endif
