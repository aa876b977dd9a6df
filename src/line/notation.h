/* Line as text: squares ("B3"), positions, and the reasons for refusals. */
#ifndef LINE_NOTATION_H
#define LINE_NOTATION_H

#include "line/rules.h"

/* What square_from_text gives for a text that names no square. */
enum {
    TEXT_MALFORMED = 240,
    TEXT_BAD_ROW,
    TEXT_BAD_COLUMN
};

#define POSITION_TEXT_SIZE ((LINE_SIZE + 1) * LINE_SIZE + 2)

/* A row's letter, in either case, and a column's number. */
uint8_t square_from_text(const char *text);

/* In a buffer that the next call reuses. */
const char *square_to_text(uint8_t square);

const char *text_error_reason(uint8_t error);
const char *refusal_text(uint8_t verdict);

/* The rows from A on, with slashes between: "O../.X./...". The marks tell who is to move. Four in
 * a row ends in " 4". */
void position_to_text(char *text);

/* The same for an empty board, without touching the position. */
void variant_to_text(const Variant *variant, char *text);

/* Sets the position and returns NULL, or else returns the reason and leaves it undefined. */
const char *position_from_text(const char *text);

#endif
