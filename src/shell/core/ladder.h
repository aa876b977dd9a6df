/* The ladder: a lone person's wins and losses against each level (docs/progress.md). */
#ifndef SHELL_CORE_LADDER_H
#define SHELL_CORE_LADDER_H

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

#endif
