#include "display.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "art.h"
#include "scripted/scripted.h"
#include "sound.h"
#include "web/pixels.h"

Display display;
unsigned cell_writes[SCREEN_ROWS][SCREEN_COLUMNS];
unsigned cell_changes[SCREEN_ROWS][SCREEN_COLUMNS];
const uint8_t *tune_parts[2];

uint8_t screen_colour;
uint8_t screen_sprite_mask;
uint8_t sound_muted;
unsigned sounds_played[SOUND_EFFECTS];

static int pen_column, pen_row;

static Cell *cell_at(int column, int row) {
    assert(column < SCREEN_COLUMNS && row < SCREEN_ROWS);
    return &display.cells[row][column];
}

static void put(int column, int row, uint8_t code) {
    Cell *cell = cell_at(column, row);

    ++cell_writes[row][column];
    cell_changes[row][column] += cell->code != code;
    *cell = (Cell){code, screen_colour};
}

void screen_clear(void) {
    screen_colour = SCREEN_MULTICOLOUR;
    screen_at(0, 0);
    screen_fill(TILE_TABLE, SCREEN_COLUMNS, SCREEN_ROWS);
    for (int slot = 0; slot < SCREEN_SPRITES; ++slot) {
        display.sprites[slot].shape = SPRITE_NONE;
    }
}

void screen_at(uint8_t column, uint8_t row) {
    pen_column = column;
    pen_row = row;
}

void screen_put(uint8_t code) {
    put(pen_column++, pen_row, code);
}

void screen_text(const char *text) {
    for (; *text; ++text) {
        screen_put((uint8_t)*text);
    }
}

void screen_number(uint16_t number) {
    char digits[sizeof "65535"];

    snprintf(digits, sizeof digits, "%u", number);
    screen_text(digits);
}

void screen_pad(uint8_t column) {
    while (pen_column < column) {
        screen_put(' ');
    }
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    for (int i = 0; i < width * height; ++i) {
        put(pen_column + i % width, pen_row + i / width, code);
    }
}

void screen_paint(uint8_t width, uint8_t height) {
    for (int i = 0; i < width * height; ++i) {
        cell_at(pen_column + i % width, pen_row + i / width)->colour = screen_colour;
    }
}

void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height) {
    for (int i = 0; i < width * height; ++i) {
        put(pen_column + i % width, pen_row + i / width, codes[i]);
    }
}

void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count) {
    for (int i = 0; i < count * ART_TILE_BYTES; ++i) {
        uint8_t kept = art_tiles[first * ART_TILE_BYTES + i];

        art_tiles[first * ART_TILE_BYTES + i] = spare[i];
        spare[i] = kept;
    }
}

void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour) {
    display.sprites[slot].shape = shape;
    display.sprites[slot].colour = colour;
}

void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion) {
    display.sprites[slot].x = 2 * sprite_coordinate(x);
    display.sprites[slot].y = sprite_coordinate(y);
    display.sprites[slot].motion = motion;
}

uint8_t tile_pixel(int x, int y) {
    const Cell *cell = cell_at(x / 8, y / 8);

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

const char *screen_row(unsigned row) {
    static char texts[SCREEN_ROWS][SCREEN_COLUMNS + 1];
    char *text = texts[row];
    int length = 0;

    for (int column = 0; column < SCREEN_COLUMNS; ++column) {
        uint8_t code = display.cells[row][column].code;

        text[column] = (char)(code == TILE_POINTER ? '>' : code >= ' ' && code <= '~' ? code : ' ');
        length = text[column] == ' ' ? length : column + 1;
    }
    text[length] = '\0';
    return text;
}

bool screen_shows(const char *text) {
    for (unsigned row = 0; row < SCREEN_ROWS; ++row) {
        if (strstr(screen_row(row), text)) {
            return true;
        }
    }
    return false;
}

void screen_forget(void) {
    memset(cell_writes, 0, sizeof cell_writes);
    memset(cell_changes, 0, sizeof cell_changes);
    memset(sounds_played, 0, sizeof sounds_played);
}

void sound_play(uint8_t effect) {
    ++sounds_played[effect];
}

void sound_tune(const uint8_t *melody, const uint8_t *bass) {
    tune_parts[0] = melody;
    tune_parts[1] = bass;
}

void sound_stop(void) {
    sound_tune(NULL, NULL);
}
