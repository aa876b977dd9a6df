/* platform/screen.h and sound.h for the view's tests: a model of the C64's picture, made from the
 * C64's art. It also gives the screen's part of scripted/scripted.h. */
#ifndef VIEW_DISPLAY_H
#define VIEW_DISPLAY_H

#include <stdbool.h>

#include "screen.h"

typedef struct {
    uint8_t code;
    uint8_t colour;
} Cell;

typedef struct {
    uint8_t shape;
    uint8_t colour;
    uint8_t motion;
    int x; /* in pixels */
    int y;
} Sprite;

typedef struct {
    Cell cells[SCREEN_ROWS][SCREEN_COLUMNS];
    Sprite sprites[SCREEN_SPRITES];
} Display;

extern Display display;

/* Since screen_forget: how often each cell was given a tile, and how often that changed it. */
extern unsigned cell_writes[SCREEN_ROWS][SCREEN_COLUMNS];
extern unsigned cell_changes[SCREEN_ROWS][SCREEN_COLUMNS];

/* The parts of the tune that is playing, or NULL. */
extern const uint8_t *tune_parts[2];

/* The COLOUR_ of a pixel of the cells alone, and of the picture with its sprites. */
uint8_t tile_pixel(int x, int y);
uint8_t picture_pixel(int x, int y);

#endif
