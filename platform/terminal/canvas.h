/* What screen.h has drawn, as the 80 x 24 places of a terminal. Knows nothing of ncurses. */
#ifndef TERMINAL_CANVAS_H
#define TERMINAL_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#define CANVAS_COLUMNS 80
#define CANVAS_LINES   24

/* Characters that stand for the lines of frames. */
enum {
    LINE_ACROSS = 1,
    LINE_DOWN,
    LINE_TOP_LEFT,
    LINE_TOP_RIGHT,
    LINE_BOTTOM_LEFT,
    LINE_BOTTOM_RIGHT
};

/* A character in colour `top` on paper `bottom`; or, where `character` is 0, two dots. */
typedef struct {
    char character;
    uint8_t top;
    uint8_t bottom;
} Place;

typedef Place Canvas[CANVAS_LINES][CANVAS_COLUMNS];

/* Tiles and text, with the sprites laid over them. */
void canvas_compose(Canvas canvas);

#endif
