/* A frame as wide as the side panel, drawn from the top down with the lines inside it. */
#ifndef SHELL_CORE_FRAME_H
#define SHELL_CORE_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#define FRAME_WIDTH      16
#define FRAME_TEXT_WIDTH (FRAME_WIDTH - 2)

/* Where the next edge or line goes. */
extern uint8_t frame_left;
extern uint8_t frame_row;

/* Draws the top edge, with a title of at most FRAME_TEXT_WIDTH characters that may end in a
 * newline. */
void frame_open(const char *title);

/* The same in two steps, for a frame in screen_colour. Draw the title between them; the edge goes
 * on from `column`. */
void frame_begin_top(void);
void frame_end_top(uint8_t column);

/* Draw a line's text between these. It starts in COLOUR_PLAIN, or in COLOUR_SELECTED between two
 * pointers. */
void frame_begin_line(bool is_chosen);
void frame_end_line(void);

/* A whole line, up to a newline. */
void frame_line(const char *text);

/* Draws the bottom edge, and blanks the rows from there down to, but not in, `end_row`. */
void frame_close(uint8_t end_row);

#endif
