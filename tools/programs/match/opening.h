/* Varied openings, so that two deterministic programs don't play one game over and over. */
#ifndef MATCH_OPENING_H
#define MATCH_OPENING_H

#include "match/match.h"
#include "quoridor/rules/board.h"

typedef struct {
    Move moves[MAX_OPENING_PLIES];
} Opening;

/* Makes `count` openings, all different while different ones are easy to find. The first ones are
 * the same whatever the count. Changes `position`. */
void make_openings(Opening *openings, unsigned count, unsigned plies, uint32_t seed);

#endif
