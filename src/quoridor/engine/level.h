/* A search at a level. engine_choose adds the opening book and the beginner's ways to it. */
#ifndef QUORIDOR_ENGINE_LEVEL_H
#define QUORIDOR_ENGINE_LEVEL_H

#include "quoridor/engine/engine.h"

#define BEGINNER 1

/* Of the search in hand, from 1 to LEVEL_COUNT. */
extern uint8_t level_now;

/* Leaves a sensible pawn move in engine_status. False if there is nothing to think about: that move
 * is forced, or is NO_MOVE. */
bool level_begin_choice(uint8_t level, uint16_t seed);

Move level_choose(const PlayedGame *game);

/* The same, just as search_order stands: with no whim, and no regard for repetition. */
Move level_think(void);

#endif
