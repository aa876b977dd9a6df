/* The C64's picture of the display, made from the C64's art. */
#ifndef QUORIDOR_VIEW_PIXELS_H
#define QUORIDOR_VIEW_PIXELS_H

#include <stdint.h>

/* The COLOUR_ of a pixel of the cells alone, and of the picture with its sprites. */
uint8_t tile_pixel(int x, int y);
uint8_t picture_pixel(int x, int y);

#endif
