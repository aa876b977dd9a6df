/* The computer opponent. A level is a budget of work, not a clock, so one game, level and seed give
 * one move on every machine. Nothing is kept from move to move. Public. */
#ifndef QUORIDOR_ENGINE_ENGINE_H
#define QUORIDOR_ENGINE_ENGINE_H

#include "quoridor/engine/status.h"
#include "quoridor/rules/repetition.h"

/* 1 Beginner, 2 Casual, 3 Club, 4 Expert, 5 Master, 6 Champion, 7 Legend */
#define LEVEL_COUNT 7

/* Four more opponents, which lie between levels 1 and 2 in this order. engine_analyse has no bad
 * habits, and takes each for level 2. */
#define LEVEL_HASTY    8  /* spends its walls too early */
#define LEVEL_DREAMY   9  /* overlooks threats */
#define LEVEL_THRIFTY  10 /* hoards its walls */
#define LEVEL_BOLD     11 /* never guards its own route */
#define OPPONENT_COUNT 11

/* Chooses a move in `position`, which must be the game's last, and leaves it as it was. `game` may
 * be NULL when the past is unknown. Returns NO_MOVE if the game is over or no move is legal. */
Move engine_choose(const PlayedGame *game, uint8_t level, uint16_t seed);

/* Searches with no book, no chance and no past, so that the score in engine_status is a judgement
 * of `position`. `only` limits the search to one legal move; NO_MOVE leaves the choice free. */
Move engine_analyse(uint8_t level, Move only);

#endif
