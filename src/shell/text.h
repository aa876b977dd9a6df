/* Small helpers for text. */
#ifndef SHELL_TEXT_H
#define SHELL_TEXT_H

#include <stdint.h>

/* Decimal digits, in a buffer that the next call reuses. */
const char *number_text(uint16_t number);

/* Stands for TILE_TICK, whose own code would end a line. */
#define TEXT_TICK 127

/* Draws at the pen, up to a newline, the end of the text or `most` characters. */
void text_draw_line(const char *text, uint8_t most);

#endif
