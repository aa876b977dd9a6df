/* The two sets of positions that the race solver whittles down: those in which the rival is safe
 * so far. The runner is the player to move on the board, and the rival is the other.
 *
 * A set has a column for each square of the runner. A column is the rival's squares as nine lanes
 * (position.h), so that one operation moves eight positions. It changes only in the few rounds that
 * are close to its square's distance, so a long race costs little more than a short one. */
#ifndef QUORIDOR_ENGINE_RACE_SETS_H
#define QUORIDOR_ENGINE_RACE_SETS_H

#include "quoridor/rules/position.h"

#define RIVAL_TO_MOVE  1
#define RUNNER_TO_MOVE 2

/* Ranks, as bits in the rival's lanes. */
#define RUNNER_HOME_BIT 1
#define NEAR_HOME_BITS  6 /* a step or a jump away */

/* The runner's square: the column that the functions below work on. */
extern uint8_t race_square;

/* Starts with the rival safe wherever the runner is not home. */
void race_sets_begin(void);

/* Moves race_square on, if it must, to a column of the set that may have to shrink. */
bool find_stale_column(uint8_t set);

/* Work a column out again from the other set. */
void renew_rival_column(void);
void renew_runner_column(void);

/* Whether the runner wins by moving to race_square. */
bool dooms_rival(void);

#endif
