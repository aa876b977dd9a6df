/* Text on the title and the help page. */
#ifndef SMALL_GAME_PAGE_H
#define SMALL_GAME_PAGE_H

#include <stdint.h>

/* Draws lines, each ending in a newline, one under another. */
void page_text(uint8_t column, uint8_t row, const char *lines);

/* On the top row. */
void page_heading(const char *text);

#endif
