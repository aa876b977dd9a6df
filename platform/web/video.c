/* Turns cells and sprites into pixels, from the art that is generated for the C64. */
#include "web/video.h"

#include <stddef.h>
#include <string.h>

#include "web/page.h"
#include "web/pixels.h"

#define WIDTH  (SCREEN_COLUMNS * CELL_PIXELS)
#define HEIGHT (SCREEN_ROWS * CELL_PIXELS)

Video video;

/* By COLOUR_. Near what VICE shows, so that the page looks like the manual's pictures. */
static const uint32_t rgb[16] = {0x000000, 0xFFFFFF, 0xBA507A, 0x99F3D3, 0xBF51F2, 0x72DD4D,
                                 0x4D44FF, 0xFFFF4F, 0xC37A25, 0x8A6210, 0xEE8EB2, 0x777777,
                                 0xA5A5A5, 0xB9FF9B, 0x958DFF, 0xD5D5D5};

static uint8_t pixels[HEIGHT][WIDTH][4];

static void put_pixel(int x, int y, uint8_t colour) {
    if (colour != PIXEL_CLEAR && x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
        uint8_t *pixel = pixels[y][x];

        pixel[0] = (uint8_t)(rgb[colour] >> 16);
        pixel[1] = (uint8_t)(rgb[colour] >> 8);
        pixel[2] = (uint8_t)rgb[colour];
        pixel[3] = UINT8_MAX;
    }
}

static void draw_cell(int column, int row) {
    for (int y = 0; y < CELL_PIXELS; ++y) {
        for (int x = 0; x < CELL_PIXELS; ++x) {
            put_pixel(column * CELL_PIXELS + x, row * CELL_PIXELS + y,
                      pixel_of_tile(video.codes[row][column], video.colours[row][column], x, y));
        }
    }
}

static void draw_sprite(const ShownSprite *sprite) {
    for (int y = 0; y < 2 * SPRITE_HEIGHT; ++y) {
        for (int x = 0; x < 2 * SPRITE_WIDTH; ++x) {
            put_pixel(sprite->x + x, sprite->y + y,
                      pixel_of_sprite(sprite->shape, sprite->colour, x, y));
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
        draw_sprite(&video.sprites[slot]);
    }
    return pixels[0][0];
}

uint32_t screen_border(void) {
    return rgb[art_palette[ART_TABLE]];
}
