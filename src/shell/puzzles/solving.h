/* An attempt at `puzzle`, against the computer's defence. */
#ifndef SHELL_PUZZLES_SOLVING_H
#define SHELL_PUZZLES_SOLVING_H

#include <stdbool.h>
#include <stdint.h>

/* Shows the puzzle and says what is asked, or what is wrong with the entry. */
void solving_begin(void);

/* Plays turns until the player gives a command, which is left in key_pending, or the attempt is
 * over. True if the last of those turns solved the puzzle. */
bool solving_play(void);

/* The attempt has been played to its end, and has not solved the puzzle. */
bool solving_has_failed(void);

void solving_hint(void);

/* Takes back the move that missed the win, or else the solver's last. */
void solving_undo(void);

void solving_show_solution(void);

#endif
