/* The ladder: a lone person's wins and losses against each level (docs/progress.md). */
#ifndef SHELL_LADDER_H
#define SHELL_LADDER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LADDER_NOT_AT_STAKE, /* the game was loaded or set up, or has been counted */
    LADDER_AT_STAKE,
    LADDER_AIDED
};

/* For the game in progress. */
extern uint8_t ladder_stake;

/* The person has had help, or changed the opposition, so this game will not count. */
void ladder_forgo(void);

/* The highest level that has been beaten, or 0. */
uint8_t ladder_best(void);

/* True if the game is over, and a lone person has won it. */
bool ladder_has_person_won(void);

/* Counts a game whose end has just been announced. A key that cuts the ceremony short is left in
 * key_pending. */
void ladder_settle(void);

#endif
