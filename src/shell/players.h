/* Who plays each side, and at what level. */
#ifndef SHELL_PLAYERS_H
#define SHELL_PLAYERS_H

#include "shell/game.h"

/* How many of the sides are people. */
uint8_t players_people(void);

/* For a rematch: the first player goes last, and the others move up a seat. */
void players_rotate(void);
#if GAME_SIDES == 2
#define PLAYERS_ROTATED "sides swapped"
#else
#define PLAYERS_ROTATED "seats changed"
#endif

/* Changes `record` as the player chooses. */
void players_choose(void);

/* "Person" and "Computer", by record.is_computer. */
extern const char *const player_kinds[2];

#endif
