/* The puzzle mode: the chapters, their lists and their lessons. It calls
 * shell/puzzles/puzzle_game.h. */
#ifndef SHELL_PUZZLES_PUZZLES_H
#define SHELL_PUZZLES_PUZZLES_H

/* Runs until the player leaves the book. It uses `record`, so no game may be in progress. */
void puzzles_run(void);

#endif
