/* Turns cells and sprites into pixels, from the art that is generated for the C64. */
#include "web/video.h"

#include <stddef.h>
#include <string.h>

#include "web/page.h"
#include "web/pixels.h"

#define WIDTH  (SCREEN_COLUMNS * CELL_PIXELS)
#define HEIGHT (SCREEN_ROWS * CELL_PIXELS)

/* Between a hinted place and its outline. */
#define OUTLINE_GAP 1

Video video;
Overlay pointer_overlay;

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

static void draw_sprite(const ShownSprite *sprite, int across, int down) {
    for (int y = 0; y < 2 * SPRITE_HEIGHT; ++y) {
        for (int x = 0; x < 2 * SPRITE_WIDTH; ++x) {
            put_pixel(sprite->x + across + x, sprite->y + down + y,
                      pixel_of_sprite(sprite->shape, sprite->colour, x, y));
        }
    }
}

static void draw_sprites(uint8_t slots, int across, int down) {
    for (int slot = SCREEN_SPRITES - 1; slot >= 0; --slot) {
        if (slots >> slot & 1) {
            draw_sprite(&video.sprites[slot], across, down);
        }
    }
}

static void draw_outline(Box box) {
    int left = box.x - OUTLINE_GAP - 1, right = box.x + box.width + OUTLINE_GAP;
    int top = box.y - OUTLINE_GAP - 1, bottom = box.y + box.height + OUTLINE_GAP;

    for (int y = top; box.width && y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            if (x == left || x == right || y == top || y == bottom) {
                put_pixel(x, y, COLOUR_LIGHT_GREEN);
            }
        }
    }
}

/* What is left behind is dimmed, by blacking out every other pixel. */
static void carry_tiles(Box box, int across, int down) {
    for (int at = 0; at < box.width * box.height; ++at) {
        int x = box.x + at % box.width, y = box.y + at / box.width;

        put_pixel(x, y, (x + y) % 2 ? COLOUR_BLACK : PIXEL_CLEAR);
    }
    for (int at = 0; at < box.width * box.height; ++at) {
        int x = box.x + at % box.width, y = box.y + at / box.width;
        int row = y / CELL_PIXELS, column = x / CELL_PIXELS;

        put_pixel(x + across, y + down,
                  pixel_of_tile(video.codes[row][column], video.colours[row][column],
                                x % CELL_PIXELS, y % CELL_PIXELS));
    }
}

const uint8_t *screen_pixels(void) {
    static Video drawn;
    static Overlay overlay;

    if (memcmp(&drawn, &video, sizeof video) == 0 &&
        memcmp(&overlay, &pointer_overlay, sizeof overlay) == 0) {
        return NULL;
    }
    drawn = video;
    overlay = pointer_overlay;
    for (int cell = 0; cell < SCREEN_ROWS * SCREEN_COLUMNS; ++cell) {
        draw_cell(cell % SCREEN_COLUMNS, cell / SCREEN_COLUMNS);
    }
    draw_outline(overlay.outlines[0]);
    draw_outline(overlay.outlines[1]);
    draw_sprites((uint8_t) ~(overlay.hidden_sprites | overlay.carried_sprites), 0, 0);
    if (overlay.carried_sprites) {
        draw_sprites(overlay.carried_sprites, overlay.across, overlay.down);
    } else {
        carry_tiles(overlay.carried, overlay.across, overlay.down);
    }
    return pixels[0][0];
}
