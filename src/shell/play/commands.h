/* The menu during a game, and what its items do. */
#ifndef SHELL_PLAY_COMMANDS_H
#define SHELL_PLAY_COMMANDS_H

#include "shell/game.h"

/* Builds the menu for the game as it stands, without showing it. */
void commands_list(void);

/* Returns the mode that the command needs, or NEXT_HOME. */
Next commands_obey(uint8_t key);

/* Plays a legal move in the game. */
void commands_play(GameMove move);

/* Ends the game with this verdict (shell/core/record.h). */
void commands_close_game(uint8_t verdict);

#endif
