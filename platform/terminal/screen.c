#include "screen.h"

#include <stddef.h>
#include <stdio.h>

#include "art.h"
#include "terminal/canvas.h"

/* The rule and the key line share the last line. */
#define FIRST_TEXT_ROW (CANVAS_LINES - 1)
#define PAPER_BITS     7
#define FIRST_NEGATIVE 224

/* One column of a cell. */
typedef struct {
    uint8_t code;
    uint8_t half;
    uint8_t colour;
} Column;

typedef struct {
    uint8_t shape;
    uint8_t colour;
    uint8_t x;
    uint8_t y;
} Sprite;

uint8_t screen_colour;
uint8_t screen_sprite_mask;

static Column columns[CANVAS_LINES][CANVAS_COLUMNS];
static Sprite sprites[SCREEN_SPRITES];
static int pen_x;
static int pen_row;

static bool is_letter(uint8_t code) {
    return code >= ' ' && code <= '~';
}

static int cell_width(int row) {
    return row < FIRST_TEXT_ROW ? 2 : 1;
}

/* What falls off the screen lands in a spare place. */
static Column *column_at(int x, int row) {
    static Column nowhere;

    if (x >= SCREEN_COLUMNS * cell_width(row) || row >= SCREEN_ROWS) {
        return &nowhere;
    }
    return row < FIRST_TEXT_ROW
               ? &columns[row][x]
               : &columns[FIRST_TEXT_ROW][(row - FIRST_TEXT_ROW) * SCREEN_COLUMNS + x];
}

static void put_cell(int x, int row, uint8_t code) {
    for (int half = 0; half < cell_width(row); ++half) {
        *column_at(x + half, row) =
            (Column){half && is_letter(code) ? ' ' : code, (uint8_t)half, screen_colour};
    }
}

void screen_init(void) {
    screen_clear();
}

void screen_clear(void) {
    for (int line = 0; line < CANVAS_LINES; ++line) {
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            columns[line][x] = (Column){TILE_TABLE, 0, COLOUR_BLACK};
        }
    }
    for (int slot = 0; slot < SCREEN_SPRITES; ++slot) {
        sprites[slot].shape = SPRITE_NONE;
    }
    screen_sprite_mask = UINT8_MAX;
}

void screen_at(uint8_t column, uint8_t row) {
    pen_x = column * cell_width(row);
    pen_row = row;
}

void screen_put(uint8_t code) {
    if (is_letter(code)) {
        *column_at(pen_x++, pen_row) = (Column){code, 0, screen_colour};
    } else {
        put_cell(pen_x, pen_row, code);
        pen_x += cell_width(pen_row);
    }
}

void screen_text(const char *text) {
    while (*text) {
        screen_put((uint8_t)*text++);
    }
}

void screen_number(uint16_t number) {
    char digits[sizeof "65535"];

    snprintf(digits, sizeof digits, "%u", number);
    screen_text(digits);
}

void screen_pad(uint8_t column) {
    while (pen_x < column * cell_width(pen_row)) {
        screen_put(' ');
    }
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int cell = 0; cell < width; ++cell) {
            put_cell((pen_x / cell_width(pen_row) + cell) * cell_width(row), row, code);
        }
    }
}

void screen_paint(uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int x = 0; x < width * cell_width(row); ++x) {
            column_at(pen_x + x, row)->colour = screen_colour;
        }
    }
}

void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int cell = 0; cell < width; ++cell) {
            put_cell(pen_x + cell * cell_width(row), row, *codes++);
        }
    }
}

void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count) {
    uint8_t *tiles = &art_tiles[first * ART_TILE_BYTES];

    for (int i = 0; i < count * ART_TILE_BYTES; ++i) {
        uint8_t kept = tiles[i];

        tiles[i] = spare[i];
        spare[i] = kept;
    }
}

void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour) {
    sprites[slot].shape = shape;
    sprites[slot].colour = colour;
}

void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion) {
    (void)motion;
    sprites[slot].x = x;
    sprites[slot].y = y;
}

static uint8_t dot_colour(uint8_t dot, uint8_t own) {
    return dot == ART_OWN ? own : art_palette[dot];
}

static Place compose_column(const Column *column) {
    const uint8_t *tile = &art_tiles[column->code * ART_TILE_BYTES];
    uint8_t paper = column->colour & PAPER_BITS;

    if (is_letter(column->code)) {
        return art_grounds[0] == art_palette[ART_INK]
                   ? (Place){(char)column->code, art_grounds[0], paper}
                   : (Place){(char)column->code, paper, art_grounds[0]};
    }
    return (Place){(char)tile[ART_TILE_TEXT + column->half],
                   dot_colour(tile[ART_TILE_DOTS + column->half], paper),
                   dot_colour(tile[ART_TILE_DOTS + 2 + column->half], paper)};
}

static void put_dot(Canvas canvas, int x, int y, uint8_t colour) {
    if (x >= 0 && x < CANVAS_COLUMNS && y >= 0 && y < 2 * FIRST_TEXT_ROW) {
        Place *place = &canvas[y / 2][x];

        if (place->character) {
            *place = (Place){'\0', place->bottom, place->bottom};
        }
        *(y % 2 ? &place->bottom : &place->top) = colour;
    }
}

/* Rounds down, for negative coordinates too. */
static int in_dots(uint8_t coordinate, int per_dot) {
    return coordinate / per_dot - (coordinate >= FIRST_NEGATIVE ? 256 / per_dot : 0);
}

static void compose_sprite(Canvas canvas, const Sprite *sprite) {
    const uint8_t *art = &art_sprites[sprite->shape * ART_SPRITE_BYTES];
    const uint8_t *dot = art + ART_SPRITE_DOTS;

    for (int y = 0; y < art[ART_SPRITE_HEIGHT]; ++y) {
        for (int x = 0; x < art[ART_SPRITE_WIDTH]; ++x, ++dot) {
            if (*dot != ART_CLEAR) {
                put_dot(canvas, in_dots(sprite->x, 2) + x, in_dots(sprite->y, 4) + y,
                        dot_colour(*dot, sprite->colour));
            }
        }
    }
}

void canvas_compose(Canvas canvas) {
    for (int line = 0; line < CANVAS_LINES; ++line) {
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            canvas[line][x] = compose_column(&columns[line][x]);
        }
    }
    for (int slot = SCREEN_SPRITES - 1; slot >= 0; --slot) {
        if (sprites[slot].shape != SPRITE_NONE && (screen_sprite_mask >> slot & 1)) {
            compose_sprite(canvas, &sprites[slot]);
        }
    }
}
