/* What a move would do to the routes, without making it. A wall must fit (wall_fit). */
#ifndef QUORIDOR_RULES_PREVIEW_H
#define QUORIDOR_RULES_PREVIEW_H

#include "quoridor/rules/route.h"

/* shortest_distance, as if the pawn stood on this square. */
uint8_t preview_step(uint8_t player, uint8_t square);

/* shortest_distance, as if the wall stood. */
uint8_t preview_distance(Move wall, uint8_t player);

/* shortest_route, as if the wall stood. NO_MOVE stands for no wall. */
uint8_t preview_route(Move wall, uint8_t player, uint8_t *squares);

#endif
