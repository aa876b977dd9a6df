/* An attempt at `puzzle`, against the computer's defence. */
#ifndef SHELL_PUZZLES_SOLVING_H
#define SHELL_PUZZLES_SOLVING_H

#include <stdbool.h>
#include <stdint.h>

/* Shows the puzzle and says what is asked, or what is wrong with the entry. */
void solving_begin(void);

/* Plays turns until a key may be a command, and returns it. If the attempt ends first, it marks
 * a success in the progress, and returns INPUT_NONE. */
uint8_t solving_play(void);

/* The attempt has been played to its end, and has not solved the puzzle. */
bool solving_has_failed(void);

/* Returns a key that abandoned the search for it, or INPUT_NONE. */
uint8_t solving_hint(void);

/* Takes back the move that missed the win, or else the solver's last. */
void solving_undo(void);

void solving_show_solution(void);

#endif
