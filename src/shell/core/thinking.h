/* The computer's search, as the player sees it. */
#ifndef SHELL_CORE_THINKING_H
#define SHELL_CORE_THINKING_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/game.h"

/* Passed to every search of a game. It comes from the timing of the player's keys. */
extern uint16_t thinking_seed;

/* Call these before and after a search. The display and the prompt appear at its first report, so
 * that a move which takes no thought makes nothing flash. Return or Space cuts the search short,
 * and a move typed meanwhile is kept for the player's turn. A key that the current menu takes
 * abandons the search, and thinking_end returns that key;
 * otherwise INPUT_NONE. */
void thinking_begin(const char *keys);
uint8_t thinking_end(void);

/* Call it once the computer's move is on the board. It takes the keys that are still waiting as a
 * search would, so that no Return or click of that turn plays the next. Returns as thinking_end. */
uint8_t thinking_catch_up(void);

/* The prompt while the computer chooses a move. */
extern const char thinking_keys[];

/* For game_choose_move: `progress` runs from 0 to 255, and `best` may be GAME_NO_MOVE. Returns true
 * when the search must stop and give its best move so far. Never reads the position. */
bool thinking_report(uint8_t progress, uint8_t depth, GameMove best);

/* The same, but it shows nothing. */
bool thinking_poll(void);

/* With GAME_KNOWS_CHANCES: adds " wins 62%" to the message. */
void thinking_add_chance(void);

/* The player has cut the search short or abandoned it, since thinking_begin. */
extern bool thinking_is_stopped;
extern bool thinking_is_abandoned;

/* While this is set, searches show nothing and any key abandons them. */
extern bool thinking_is_background;

#endif
