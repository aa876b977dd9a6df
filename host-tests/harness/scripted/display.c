/* screen.h and sound.h for every test. Drawing off the screen is an error. */
#include "scripted/display.h"

#include <assert.h>
#include <stddef.h>

#include "shell/core/text.h"

#define FIRST_NEGATIVE 224

Display display;
void (*display_watcher)(uint8_t column, uint8_t row, uint8_t code);
const uint8_t *tune_parts[2];
uint16_t sounds_played[SOUND_EFFECTS];

uint8_t screen_colour;
uint8_t screen_sprite_mask;
uint8_t sound_muted;

static uint8_t pen_column, pen_row;

/* Fills a rectangle from `codes`, which moves on by `step` a cell. With none it only paints. */
static void cover(const uint8_t *codes, uint8_t step, uint8_t width, uint8_t height) {
    uint8_t column, row;
    Cell *cell;

    assert(pen_column + width <= SCREEN_COLUMNS && pen_row + height <= SCREEN_ROWS);
    for (row = pen_row; row != pen_row + height; ++row) {
        for (column = pen_column; column != pen_column + width; ++column) {
            cell = &display.cells[row][column];
            if (codes) {
                if (display_watcher) {
                    display_watcher(column, row, *codes);
                }
                cell->code = *codes;
                codes += step;
            }
            cell->colour = screen_colour;
        }
    }
}

void screen_at(uint8_t column, uint8_t row) {
    pen_column = column;
    pen_row = row;
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    cover(&code, 0, width, height);
}

void screen_paint(uint8_t width, uint8_t height) {
    cover(NULL, 0, width, height);
}

void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height) {
    cover(codes, 1, width, height);
}

void screen_put(uint8_t code) {
    screen_fill(code, 1, 1);
    ++pen_column;
}

void screen_text(const char *text) {
    for (; *text; ++text) {
        screen_put((uint8_t)*text);
    }
}

void screen_number(uint16_t number) {
    screen_text(number_text(number));
}

void screen_pad(uint8_t column) {
    while (pen_column < column) {
        screen_put(' ');
    }
}

void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour) {
    display.sprites[slot].shape = shape;
    display.sprites[slot].colour = colour;
}

void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion) {
    Sprite *sprite = &display.sprites[slot];

    sprite->x = (int16_t)(2 * (x - (x >= FIRST_NEGATIVE) * 256));
    sprite->y = (int16_t)(y - (y >= FIRST_NEGATIVE) * 256);
    sprite->motion = motion;
}

void screen_clear(void) {
    uint8_t slot;

    screen_colour = SCREEN_MULTICOLOUR;
    screen_at(0, 0);
    screen_fill(TILE_TABLE, SCREEN_COLUMNS, SCREEN_ROWS);
    for (slot = 0; slot != SCREEN_SPRITES; ++slot) {
        screen_sprite(slot, SPRITE_NONE, 0);
    }
}

const char *display_text(uint8_t row) {
    static const char tiles[] = " > .#     *";
    static char text[SCREEN_COLUMNS + 1];
    uint8_t column, length;
    uint8_t code;

    for (column = length = 0; column != SCREEN_COLUMNS; ++column) {
        code = display.cells[row][column].code;
        if (code < sizeof tiles - 1) {
            code = (uint8_t)tiles[code];
        }
        if (code <= ' ' || code > '~') {
            code = ' ';
        } else {
            length = (uint8_t)(column + 1);
        }
        text[column] = (char)code;
    }
    text[length] = '\0';
    return text;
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
