#include "screen.h"

#include <stddef.h>
#include <stdio.h>

#include "art.h"
#include "terminal/canvas.h"

#define CELL_WIDTH     2
#define COLOUR_BITS    7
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

static Column columns[SCREEN_ROWS][CANVAS_COLUMNS];
static Sprite sprites[SCREEN_SPRITES];
static int pen_x;
static int pen_row;

static bool is_letter(uint8_t code) {
    return code >= ' ' && code <= '~';
}

/* What falls off the screen lands in a spare place. */
static Column *column_at(int x, int row) {
    static Column nowhere;

    return x < CANVAS_COLUMNS && row < SCREEN_ROWS ? &columns[row][x] : &nowhere;
}

static void put_cell(int x, int row, uint8_t code) {
    for (int half = 0; half < CELL_WIDTH; ++half) {
        *column_at(x + half, row) =
            (Column){half && is_letter(code) ? ' ' : code, (uint8_t)half, screen_colour};
    }
}

void screen_init(void) {
    screen_clear();
}

void screen_clear(void) {
    for (int row = 0; row < SCREEN_ROWS; ++row) {
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            columns[row][x] = (Column){TILE_TABLE, 0, COLOUR_BLACK};
        }
    }
    for (int slot = 0; slot < SCREEN_SPRITES; ++slot) {
        sprites[slot].shape = SPRITE_NONE;
    }
    screen_sprite_mask = UINT8_MAX;
}

void screen_at(uint8_t column, uint8_t row) {
    pen_x = column * CELL_WIDTH;
    pen_row = row;
}

/* A frame leaves a cell for each letter of its title, which here needs half of that. */
static void close_gap(void) {
    for (int x = pen_x - 1;
         x > 0 && column_at(x, pen_row)->code == ' ' && column_at(x - 1, pen_row)->code == ' ';
         --x) {
        *column_at(x, pen_row) = (Column){TILE_RULE, 0, screen_colour};
    }
}

void screen_put(uint8_t code) {
    if (code == TILE_RULE || code == TILE_TOP_RIGHT) {
        close_gap();
    }
    if (is_letter(code)) {
        *column_at(pen_x++, pen_row) = (Column){code, 0, screen_colour};
    } else {
        put_cell(pen_x, pen_row, code);
        pen_x += CELL_WIDTH;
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
    while (pen_x < column * CELL_WIDTH) {
        screen_put(' ');
    }
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int cell = 0; cell < width; ++cell) {
            put_cell((pen_x / CELL_WIDTH + cell) * CELL_WIDTH, row, code);
        }
    }
}

void screen_paint(uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int x = 0; x < width * CELL_WIDTH; ++x) {
            column_at(pen_x + x, row)->colour = screen_colour;
        }
    }
}

void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height) {
    for (int row = pen_row; row < pen_row + height; ++row) {
        for (int cell = 0; cell < width; ++cell) {
            put_cell(pen_x + cell * CELL_WIDTH, row, *codes++);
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

/* A frame's lines run down the first column of their cells. 0 if the tile is drawn in dots. */
static char character_of(const Column *column) {
    static const char lines[][CELL_WIDTH] = {[TILE_RULE] = {LINE_ACROSS, LINE_ACROSS},
                                             [TILE_SIDE] = {LINE_DOWN, ' '},
                                             [TILE_TOP_LEFT] = {LINE_TOP_LEFT, LINE_ACROSS},
                                             [TILE_TOP_RIGHT] = {LINE_TOP_RIGHT, ' '},
                                             [TILE_BOTTOM_LEFT] = {LINE_BOTTOM_LEFT, LINE_ACROSS},
                                             [TILE_BOTTOM_RIGHT] = {LINE_BOTTOM_RIGHT, ' '}};

    if (column->code < sizeof lines / sizeof lines[0]) {
        return lines[column->code][column->half];
    }
    return (char)(is_letter(column->code) ? column->code : 0);
}

static Place compose_column(const Column *column) {
    const uint8_t *tile = &art_tiles[column->code * ART_TILE_BYTES];
    uint8_t own = column->colour & COLOUR_BITS;
    char character = character_of(column);

    if (character) {
        return (Place){character, own, art_palette[ART_TABLE]};
    }
    return (Place){(char)tile[ART_TILE_TEXT + column->half],
                   dot_colour(tile[ART_TILE_DOTS + column->half], own),
                   dot_colour(tile[ART_TILE_DOTS + 2 + column->half], own)};
}

static void put_dot(Canvas canvas, int x, int y, uint8_t colour) {
    if (x >= 0 && x < CANVAS_COLUMNS && y >= 0 && y < 2 * SCREEN_VIEW_ROWS) {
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

/* There is no line for the rule, so a red one turns the message red instead. */
void canvas_compose(Canvas canvas) {
    for (int line = 0; line < CANVAS_LINES; ++line) {
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            canvas[line][x] = compose_column(&columns[line + (line >= SCREEN_RULE_ROW)][x]);
        }
    }
    if (columns[SCREEN_RULE_ROW][0].colour == COLOUR_ERROR) {
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            canvas[SCREEN_MESSAGE_ROW][x].top = COLOUR_LIGHT_RED;
        }
    }
    for (int slot = SCREEN_SPRITES - 1; slot >= 0; --slot) {
        if (sprites[slot].shape != SPRITE_NONE && (screen_sprite_mask >> slot & 1)) {
            compose_sprite(canvas, &sprites[slot]);
        }
    }
}
