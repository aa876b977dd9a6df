/* Whose turn it is, and going back and forth between a person's turns. */
#ifndef SHELL_PLAY_HISTORY_H
#define SHELL_PLAY_HISTORY_H

#include "shell/core/record.h"

#define is_computers_turn() (record.is_computer[game_mover()])

/* The mover is a person, and need not pass. */
bool is_persons_choice(void);

/* Each says on the message line how it went. False if there was nothing to do. */
bool history_undo(void);
bool history_redo(void);

#endif
