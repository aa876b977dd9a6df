/* What a game with a puzzle book gives the shell, beyond shell/game.h. It is part of
 * the puzzles' mode. The puzzle in hand is in shell/puzzles/puzzle.h, and the moves tried are in
 * `record`. */
#ifndef SHELL_PUZZLES_PUZZLE_GAME_H
#define SHELL_PUZZLES_PUZZLE_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/game.h"

/* The files that may hold the book, the first choice first, and then NULL. A name is at most 13
 * characters, and is the program's with ".book" after it. */
extern const char *const game_book_names[];

/* The defence, or a hint, once play has left the book: as game_choose_move at that level. */
GameMove game_puzzle_move(uint16_t seed);
extern const uint8_t game_puzzle_level;

/* Menu items, which game_command runs in no other mode; may be "". The shell keeps the keys l, m,
 * n, p, q, r, s, t, u and ?. */
extern const char game_puzzle_items[];

/* The prompt during the solver's turn. */
extern const char game_puzzle_keys[];

/* For the list: the length of a solution of so many plies, in at most 9 characters. */
const char *game_puzzle_task(uint8_t plies);

/* Words that help with the first move, puzzle.solution[0], where the book gives none. */
const char *game_puzzle_hint(void);

/* The solver has just moved, off the book's line. True if that is known to have let the win go.
 * After a true answer the game is not asked again until the move is taken back. */
bool game_puzzle_is_missed(void);

/* Called when the message line has told of a new puzzle, a move and its result, or an undo. It may
 * add to the message or replace it ("The king escapes"). */
void game_puzzle_remark(void);

#endif
