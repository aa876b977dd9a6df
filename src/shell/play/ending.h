/* The end of a game: its announcement, the ladder, and the game that follows. */
#ifndef SHELL_PLAY_ENDING_H
#define SHELL_PLAY_ENDING_H

#include <stdbool.h>

#include "shell/mode.h"

/* Announces and counts the game, once. Returns the mode that celebrates it, or NEXT_HOME. */
Next ending_announce(void);

void ending_show_keys(void);

/* The step along the ladder that is on offer: 1 after a win, UINT8_MAX for -1 after a run of
 * losses, or else 0. ending_climb takes it. */
uint8_t ending_step(void);
void ending_climb(void);

void ending_rematch(void);

#endif
