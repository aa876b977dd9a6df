/* The puzzles' mode: the chapters, their lists and their lessons. It calls
 * shell/puzzles/puzzle_game.h. */
#ifndef SHELL_PUZZLES_PUZZLES_H
#define SHELL_PUZZLES_PUZZLES_H

#include <stdint.h>

/* The puzzle on show. COMMAND_BOOKMARK opens the mode at this one, whose part must be shelved. */
extern uint8_t puzzles_part;
extern uint8_t puzzles_place;

#endif
