/* Sentences with blanks, for the side panel. */
#ifndef QUORIDOR_STUDY_WORDS_H
#define QUORIDOR_STUDY_WORDS_H

#include <stdint.h>

/* In a text, "@2" is facts[2] as a move, "$2" as a side, and "#2" as a number. A tab goes on to the
 * next column of a table. */
extern uint8_t facts[8];

/* The next row to draw. */
extern uint8_t words_row;

/* Draws lines of at most 15 characters, each ending in a newline. */
void words_draw(const char *text);

/* Blanks the rows down to, but not in, this one. */
void words_pad(uint8_t end_row);

#endif
