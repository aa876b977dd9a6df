/* The computer for four players. It uses no clock and keeps nothing from move to move, so one game,
 * level and seed give one move on every machine. */
#ifndef FOUR_ENGINE_ENGINE_H
#define FOUR_ENGINE_ENGINE_H

#include <stdbool.h>

#include "quoridor/rules/repetition.h"

#define LEVEL_COUNT 3

/* Chooses a legal move in `position`, and leaves it as it was. The position must be the game's
 * last, and nobody may have won. */
Move engine_choose(const PlayedGame *game, uint8_t level, uint16_t seed);

/* The program supplies this. It is called several times a second of C64 time, with `progress` from
 * 0 to 255. It returns true to end the search with the best move so far, and must not read
 * `position`. */
bool engine_interrupted(uint8_t progress);

#endif
