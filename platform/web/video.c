/* Turns cells and sprites into pixels, from the art that is generated for the C64. */
#include "web/video.h"

#include <stddef.h>
#include <string.h>

#include "art.h"
#include "web/page.h"

#define WIDTH  (SCREEN_COLUMNS * CELL_PIXELS)
#define HEIGHT (SCREEN_ROWS * CELL_PIXELS)

#define SPRITE_WIDTH  24
#define SPRITE_HEIGHT 21

/* A shape's last byte. */
#define SPRITE_MODE      63
#define MODE_MULTICOLOUR 1
#define MODE_WIDE        2
#define MODE_TALL        4

Video video;

/* By COLOUR_. Near what VICE shows, so that the page looks like the manual's pictures. */
static const uint32_t rgb[16] = {0x000000, 0xFFFFFF, 0xBA507A, 0x99F3D3, 0xBF51F2, 0x72DD4D,
                                 0x4D44FF, 0xFFFF4F, 0xC37A25, 0x8A6210, 0xEE8EB2, 0x777777,
                                 0xA5A5A5, 0xB9FF9B, 0x958DFF, 0xD5D5D5};

static uint8_t pixels[HEIGHT][WIDTH][4];

static void put_pixel(int x, int y, uint8_t colour) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
        uint8_t *pixel = pixels[y][x];

        pixel[0] = (uint8_t)(rgb[colour] >> 16);
        pixel[1] = (uint8_t)(rgb[colour] >> 8);
        pixel[2] = (uint8_t)rgb[colour];
        pixel[3] = UINT8_MAX;
    }
}

/* Pixel `x` of a row of bytes: its pair of bits, or its one bit as `if_set` or 0. */
static int bits_at(const uint8_t *row, int x, bool is_multicolour, int if_set) {
    if (is_multicolour) {
        return row[x / 8] >> (6 - (x & 6)) & 3;
    }
    return (row[x / 8] >> (7 - (x & 7)) & 1) * if_set;
}

static void draw_cell(int column, int row) {
    const uint8_t *tile = &art_tiles[(size_t)video.codes[row][column] * TILE_BYTES];
    uint8_t colour = video.colours[row][column];
    const uint8_t colours[] = {art_palette[ART_TABLE], art_palette[ART_INK], art_palette[ART_SHADE],
                               colour % SCREEN_MULTICOLOUR};

    for (int y = 0; y < CELL_PIXELS; ++y) {
        for (int x = 0; x < CELL_PIXELS; ++x) {
            put_pixel(column * CELL_PIXELS + x, row * CELL_PIXELS + y,
                      colours[bits_at(&tile[y], x, colour & SCREEN_MULTICOLOUR, 3)]);
        }
    }
}

static void draw_sprite(const ShownSprite *sprite) {
    const uint8_t *shape = &art_sprites[(size_t)sprite->shape * ART_SPRITE_BYTES];
    const uint8_t colours[] = {0, art_palette[ART_SPRITE_DARK], sprite->colour,
                               art_palette[ART_SPRITE_LIGHT]};
    int across = shape[SPRITE_MODE] & MODE_WIDE ? 2 : 1;
    int down = shape[SPRITE_MODE] & MODE_TALL ? 2 : 1;

    for (int y = 0; y < SPRITE_HEIGHT * down; ++y) {
        for (int x = 0; x < SPRITE_WIDTH * across; ++x) {
            int bits = bits_at(&shape[y / down * SPRITE_WIDTH / 8], x / across,
                               shape[SPRITE_MODE] & MODE_MULTICOLOUR, 2);

            if (bits) {
                put_pixel(sprite->x + x, sprite->y + y, colours[bits]);
            }
        }
    }
}

const uint8_t *screen_pixels(void) {
    static Video drawn;

    if (memcmp(&drawn, &video, sizeof video) == 0) {
        return NULL;
    }
    drawn = video;
    for (int cell = 0; cell < SCREEN_ROWS * SCREEN_COLUMNS; ++cell) {
        draw_cell(cell % SCREEN_COLUMNS, cell / SCREEN_COLUMNS);
    }
    for (int slot = SCREEN_SPRITES - 1; slot >= 0; --slot) {
        if (video.sprites[slot].shape != SPRITE_NONE) {
            draw_sprite(&video.sprites[slot]);
        }
    }
    return pixels[0][0];
}

uint32_t screen_border(void) {
    return rgb[art_palette[ART_TABLE]];
}
