/* Small helpers for text. */
#ifndef SHELL_CORE_TEXT_H
#define SHELL_CORE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Decimal digits, in a buffer that the next call reuses. */
const char *number_text(uint16_t number);

/* The digits that a text starts with, as a number modulo 256. */
uint8_t text_number(const char *text);

/* A small letter has it, and its capital does not. */
#define TEXT_CASE_BIT ('a' - 'A')

/* For a key's name: a small letter's capital, or else the same. */
uint8_t text_capital(uint8_t character);

/* Compares in either case. */
bool text_is_same(const char *one, const char *other);

/* Stands for TILE_TICK, whose own code would end a line. */
#define TEXT_TICK 127

/* Draws at the pen, up to a newline, the end of the text or `most` characters. */
void text_draw_line(const char *text, uint8_t most);

#endif
