#include "pixels.h"

#include "art.h"
#include "scripted/display.h"
#include "web/pixels.h"

void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count) {
    for (int i = 0; i < count * ART_TILE_BYTES; ++i) {
        uint8_t kept = art_tiles[first * ART_TILE_BYTES + i];

        art_tiles[first * ART_TILE_BYTES + i] = spare[i];
        spare[i] = kept;
    }
}

uint8_t tile_pixel(int x, int y) {
    const Cell *cell = &display.cells[y / 8][x / 8];

    return pixel_of_tile(cell->code, cell->colour, x % 8, y % 8);
}

uint8_t picture_pixel(int x, int y) {
    for (int slot = 0; slot < SCREEN_SPRITES; ++slot) {
        const Sprite *sprite = &display.sprites[slot];
        uint8_t colour =
            pixel_of_sprite(sprite->shape, sprite->colour, x - sprite->x, y - sprite->y);

        if (colour != PIXEL_CLEAR) {
            return colour;
        }
    }
    return tile_pixel(x, y);
}
