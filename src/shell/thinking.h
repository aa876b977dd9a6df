/* The computer's search, as the player sees it. */
#ifndef SHELL_THINKING_H
#define SHELL_THINKING_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/game.h"

/* Passed to every search of a game. It comes from the timing of the player's keys. */
extern uint16_t thinking_seed;

/* Searches with the display running, and returns the move. Return or Space cuts the search short.
 * A key that the current menu takes abandons it: that key is left in key_pending, and the result
 * is GAME_NO_MOVE. A move typed meanwhile is kept for the player's turn. */
GameMove thinking_choose(uint8_t level);

/* For a search that does not go through thinking_choose. The display and this key line appear at
 * the first report, so that a move which takes no thought makes nothing flash. */
void thinking_begin(const char *keys);

/* For game_choose_move: `progress` runs from 0 to 255, and `best` may be GAME_NO_MOVE. Returns true
 * when the search must stop and give its best move so far. Never reads the position. */
bool thinking_report(uint8_t progress, uint8_t depth, GameMove best);

/* The same, but it shows nothing. */
bool thinking_poll(void);

/* With GAME_KNOWS_CHANCES: adds " wins 62%" to the message. */
void thinking_add_chance(void);

/* The player has cut the search short or abandoned it, since thinking_begin. */
extern bool thinking_is_stopped;

/* While this is set, searches show nothing and any key abandons them. */
extern bool thinking_is_demo;

#endif
