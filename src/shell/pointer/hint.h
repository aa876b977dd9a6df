/* A pointer moves the cursor and the message, so a hint is kept apart from them until a move. */
#ifndef SHELL_POINTER_HINT_H
#define SHELL_POINTER_HINT_H

#include "shell/game.h"

/* It differs from one hint to the next, and is 0 while there is none. */
extern uint16_t hint_number;

void hint_keep(GameMove move);

/* Outlines the move, or forgets it if the game has moved on. */
void hint_show(void);

#endif
