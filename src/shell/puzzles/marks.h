/* Which puzzles have been solved. A part is known by its place, its size and the titles of it and
 * its book, so the marks of several books are kept side by side. */
#ifndef SHELL_PUZZLES_MARKS_H
#define SHELL_PUZZLES_MARKS_H

#include <stdint.h>

/* A bit for each puzzle of a part of the opened book, the first lowest. */
uint16_t marks_of(uint8_t part);

/* Notes in the player's progress that a puzzle is solved. There is room for 24 parts; a further one
 * takes the place of the oldest. */
void marks_add(uint8_t part, uint8_t place);

#endif
