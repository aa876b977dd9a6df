/* Plays out a game of Quoridor on the rules' `position`, for the generators, tests and benchmarks.
 */
#ifndef PLAYOUT_H
#define PLAYOUT_H

#include "quoridor/rules/rules.h"

/* Where corridor-match calls a draw. */
#define PLAYOUT_MAX_PLIES 300

typedef struct {
    PlayedGame game;
    Position start;
    Move moves[PLAYOUT_MAX_PLIES];
} Playout;

/* Begins at the usual start, or at `position` as it stands. */
void playout_begin(Playout *playout);
void playout_begin_here(Playout *playout);

/* False after a win, a draw by repetition, or that many plies. */
bool playout_is_on(const Playout *playout, uint16_t plies);

/* Aborts if the move is not legal. */
void playout_move(Playout *playout, Move move);

/* The engine plays both sides for as long as the game is on. `watch`, unless NULL, is shown each
 * move before it is made. */
void play_out(Playout *playout, uint16_t plies, uint8_t level, uint16_t seed, void (*watch)(Move));

#endif
