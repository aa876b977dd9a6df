/* The colour of one pixel of a tile or a sprite, in the art that is generated for the C64. The
 * view's tests see the picture through this too. */
#ifndef WEB_PIXELS_H
#define WEB_PIXELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "art.h"
#include "screen.h"

#define PIXEL_CLEAR 0xFF

/* A wide or tall sprite is twice this. */
#define SPRITE_WIDTH  24
#define SPRITE_HEIGHT 21

/* A shape's last byte. */
#define SPRITE_MODE      63
#define MODE_MULTICOLOUR 1
#define MODE_WIDE        2
#define MODE_TALL        4

/* Pixel `x` of a row of bytes: its pair of bits, or its one bit as `if_set` or 0. */
static inline int pixel_bits(const uint8_t *row, int x, bool is_multicolour, int if_set) {
    if (is_multicolour) {
        return row[x / 8] >> (6 - (x & 6)) & 3;
    }
    return (row[x / 8] >> (7 - (x & 7)) & 1) * if_set;
}

static inline uint8_t pixel_of_tile(uint8_t code, uint8_t colour, int x, int y) {
    const uint8_t *tile = &art_tiles[(size_t)code * ART_TILE_BYTES];
    const uint8_t colours[] = {art_palette[ART_TABLE], art_palette[ART_INK], art_palette[ART_SHADE],
                               colour % SCREEN_MULTICOLOUR};

    return colours[pixel_bits(&tile[y], x, colour & SCREEN_MULTICOLOUR, 3)];
}

/* From the sprite's top left. It is PIXEL_CLEAR where the sprite does not cover the cells. */
static inline uint8_t pixel_of_sprite(uint8_t shape, uint8_t colour, int x, int y) {
    if (shape == SPRITE_NONE || x < 0 || y < 0) {
        return PIXEL_CLEAR;
    }
    const uint8_t *bytes = &art_sprites[(size_t)shape * ART_SPRITE_BYTES];
    const uint8_t colours[] = {PIXEL_CLEAR, art_palette[ART_SPRITE_DARK], colour,
                               art_palette[ART_SPRITE_LIGHT]};
    uint8_t mode = bytes[SPRITE_MODE];

    x /= mode & MODE_WIDE ? 2 : 1;
    y /= mode & MODE_TALL ? 2 : 1;
    if (x >= SPRITE_WIDTH || y >= SPRITE_HEIGHT) {
        return PIXEL_CLEAR;
    }
    return colours[pixel_bits(&bytes[y * SPRITE_WIDTH / 8], x, mode & MODE_MULTICOLOUR, 2)];
}

/* A coordinate of screen_move_sprite, of which the last 32 are negative. */
static inline int sprite_coordinate(uint8_t place) {
    return place < 224 ? place : place - 256;
}

#endif
