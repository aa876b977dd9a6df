/* The cells of screen.h. */
#include "screen.h"

#include <stddef.h>
#include <string.h>

#include "art.h"
#include "web/page.h"
#include "web/video.h"

uint8_t screen_colour;

static int pen_column, pen_row;
static int16_t pen_links[2] = {POINTER_NO_LINK, POINTER_NO_LINK};
static int16_t links[SCREEN_ROWS][SCREEN_COLUMNS][2];
static uint8_t prose_row;
static bool is_page;

static bool is_on_screen(int column, int row) {
    return column < SCREEN_COLUMNS && row < SCREEN_ROWS;
}

static void put_cell(int column, int row, uint8_t code) {
    if (is_on_screen(column, row)) {
        video.codes[row][column] = code;
        video.colours[row][column] = screen_colour;
        memcpy(links[row][column], pen_links, sizeof pen_links);
    }
    if (column >= SCREEN_PANEL_LEFT && row == SCREEN_PANEL_ROWS - 1) {
        prose_row = SCREEN_ROWS;
    }
}

void screen_init(void) {
    screen_clear();
}

void screen_clear(void) {
    for (int row = 0; row < SCREEN_ROWS; ++row) {
        for (int column = 0; column < SCREEN_COLUMNS; ++column) {
            video.codes[row][column] = TILE_TABLE;
            video.colours[row][column] = SCREEN_MULTICOLOUR;
            links[row][column][0] = links[row][column][1] = POINTER_NO_LINK;
        }
    }
    for (uint8_t slot = 0; slot < SCREEN_SPRITES; ++slot) {
        screen_sprite(slot, SPRITE_NONE, 0);
    }
    screen_sprite_mask = UINT8_MAX;
    prose_row = SCREEN_ROWS;
    is_page = false;
}

void screen_at(uint8_t column, uint8_t row) {
    pen_column = column;
    pen_row = row;
}

void screen_put(uint8_t code) {
    put_cell(pen_column++, pen_row, code);
}

void screen_text(const char *text) {
    while (*text) {
        screen_put((uint8_t)*text++);
    }
}

void screen_number(uint16_t number) {
    int unit = 1;

    while (unit * 10 <= number) {
        unit *= 10;
    }
    for (; unit; unit /= 10) {
        screen_put((uint8_t)('0' + number / unit % 10));
    }
}

void screen_pad(uint8_t column) {
    while (pen_column < column) {
        screen_put(' ');
    }
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    for (int cell = 0; cell < width * height; ++cell) {
        put_cell(pen_column + cell % width, pen_row + cell / width, code);
    }
}

void screen_paint(uint8_t width, uint8_t height) {
    for (int cell = 0; cell < width * height; ++cell) {
        int column = pen_column + cell % width, row = pen_row + cell / width;

        if (is_on_screen(column, row)) {
            video.colours[row][column] = screen_colour;
        }
    }
}

void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height) {
    for (int cell = 0; cell < width * height; ++cell) {
        put_cell(pen_column + cell % width, pen_row + cell / width, codes[cell]);
    }
}

void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count) {
    uint8_t *shown = &art_tiles[(size_t)first * ART_TILE_BYTES];

    for (int at = 0; at < count * ART_TILE_BYTES; ++at) {
        uint8_t byte = shown[at];

        shown[at] = spare[at];
        spare[at] = byte;
    }
    ++video.tile_swaps;
}

const uint8_t *screen_cells(void) {
    return video.codes[0];
}

const uint8_t *screen_tiles(void) {
    return art_tiles;
}

void pointer_set_links(int16_t left, int16_t right) {
    pen_links[0] = left;
    pen_links[1] = right;
}

int32_t screen_link_at(uint16_t x, uint16_t y) {
    if (!is_on_screen(x / CELL_PIXELS, y / CELL_PIXELS)) {
        return POINTER_NO_LINK;
    }
    return links[y / CELL_PIXELS][x / CELL_PIXELS][x % CELL_PIXELS >= CELL_PIXELS / 2];
}

void pointer_mark_prose(uint8_t row) {
    prose_row = row;
}

uint8_t screen_prose_row(void) {
    return prose_row;
}

void pointer_mark_page(void) {
    is_page = true;
}

bool screen_is_page(void) {
    return is_page;
}
