/* After a game: which move lost it. An overlay. */
#ifndef QUORIDOR_GAME_REVIEW_H
#define QUORIDOR_GAME_REVIEW_H

#include <stdint.h>

/* Goes to the position before the move that cost the loser most, names that move, and puts the
 * cursor on a better one. Somebody must have lost. */
void review_run(void);

/* How far the review has got, from 1 to 255, or 0 outside it. Resident, in game.c. */
extern uint8_t review_progress;

#endif
