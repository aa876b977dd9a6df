/* The menu that sets the players, their names, the level and the sound. */
#ifndef SHELL_PLAY_PLAYERS_MENU_H
#define SHELL_PLAY_PLAYERS_MENU_H

void players_choose(void);

#endif
