#include "encode.h"

#include <string.h>

#define SHAPE_ROWS        21
#define SHAPE_ROW_BYTES   3
#define SHAPE_MODE        63 /* the byte that the VIC-II does not read; see platform/c64/sprites.s */
#define SHAPE_MULTICOLOUR 1
#define SHAPE_WIDE        2
#define SHAPE_TALL        4

/* The inks of each mode, in the order of their bit patterns. */
static const char *const tile_inks[2] = {":.", ":#+."};
static const char stroke_inks[] = ".#";
static const char *const shape_inks[2] = {"-.", "-%.*"};

static _Noreturn void fail(const Drawing *drawing, const char *problem) {
    art_fail(drawing->file, drawing->line, problem, drawing->name);
}

static char pixel(const Drawing *drawing, int x, int y) {
    char ink = drawing->pixels.at[y][x];
    if (ink) {
        return ink;
    }
    return INKS[drawing->kind == KIND_SPRITE ? ART_CLEAR : ART_OWN];
}

static uint8_t ink_index(const Drawing *drawing, const char *inks, char ink) {
    const char *found = strchr(inks, ink);
    if (!found) {
        fail(drawing, "an ink that its mode does not have in");
    }
    return (uint8_t)(found - inks);
}

static uint8_t encode_byte(const Drawing *drawing, const char *inks, int left, int y) {
    int step = strlen(inks) == 4 ? 2 : 1;
    int byte = 0;
    for (int x = left; x < left + CELL_SIZE; x += step) {
        if (pixel(drawing, x, y) != pixel(drawing, x + step - 1, y)) {
            fail(drawing, "multicolour pixels must come in pairs in");
        }
        byte = byte << step | ink_index(drawing, inks, pixel(drawing, x, y));
    }
    return (uint8_t)byte;
}

/* A dot that was not drawn takes the commonest ink of its pixels. */
static uint8_t tile_dot(const Drawing *drawing, int x, int y) {
    int votes[ART_CLEAR + 1] = {0};
    uint8_t best = 0;
    if (drawing->dots.at[y][x]) {
        return ink_index(drawing, INKS, drawing->dots.at[y][x]);
    }
    for (int i = 0; i < DOT_SIZE * DOT_SIZE; i++) {
        char ink = pixel(drawing, x * DOT_SIZE + i % DOT_SIZE, y * DOT_SIZE + i / DOT_SIZE);
        votes[ink_index(drawing, INKS, ink)]++;
    }
    for (uint8_t ink = 1; ink < ART_CLEAR; ink++) {
        best = votes[ink] > votes[best] ? ink : best;
    }
    return best;
}

/* Pairs of the two plain inks have the same bits in both modes. */
static bool has_four_colours(const Drawing *drawing, int column, int row) {
    if (!drawing->mixed) {
        return drawing->multicolour;
    }
    for (int i = 0; i < CELL_SIZE * CELL_SIZE; i++) {
        char ink =
            pixel(drawing, column * CELL_SIZE + i % CELL_SIZE, row * CELL_SIZE + i / CELL_SIZE);
        if (!strchr(tile_inks[false], ink)) {
            return true;
        }
    }
    return false;
}

/* A drawing in two colours is strokes: its ink shows in the cell's colour, on the table. */
static bool is_strokes(const Drawing *drawing) {
    return !drawing->multicolour && !drawing->mixed;
}

static uint8_t shown_dot(const Drawing *drawing, int x, int y) {
    uint8_t dot = tile_dot(drawing, x, y);
    if (!is_strokes(drawing)) {
        return dot;
    }
    return dot == ART_OWN ? ART_TABLE : dot == ART_INK ? ART_OWN : dot;
}

Tile encode_tile(const Drawing *drawing, int column, int row) {
    Tile tile = {0};
    uint8_t *look = tile.bytes[TARGET_TERMINAL];
    const char *inks =
        is_strokes(drawing) ? stroke_inks : tile_inks[has_four_colours(drawing, column, row)];
    for (int y = 0; y < CELL_SIZE; y++) {
        tile.bytes[TARGET_C64][y] =
            encode_byte(drawing, inks, column * CELL_SIZE, row * CELL_SIZE + y);
    }
    for (int side = 0; side < 2; side++) {
        int x = column * 2 + side;
        int y = row * 2;
        char letter = drawing->letters.at[y][x];
        uint8_t bottom = shown_dot(drawing, x, y + 1);
        uint8_t letter_colour = bottom == ART_OWN ? ART_TABLE : ART_OWN;
        look[ART_TILE_TEXT + side] = (uint8_t)letter;
        look[ART_TILE_DOTS + side] = letter ? letter_colour : shown_dot(drawing, x, y);
        look[ART_TILE_DOTS + side + 2] = bottom;
    }
    return tile;
}

Shape encode_shape(const Drawing *drawing) {
    Shape shape = {0};
    uint8_t *look = shape.bytes[TARGET_TERMINAL];
    const Plane *dots = &drawing->dots;
    if (drawing->pixels.width > SHAPE_ROW_BYTES * CELL_SIZE ||
        drawing->pixels.height > SHAPE_ROWS) {
        fail(drawing, "more than 24 x 21 pixels in");
    }
    if (dots->width * dots->height > ART_SPRITE_BYTES - ART_SPRITE_DOTS) {
        fail(drawing, "more than 62 dots in");
    }
    for (int i = 0; i < SHAPE_ROWS * SHAPE_ROW_BYTES; i++) {
        shape.bytes[TARGET_C64][i] =
            encode_byte(drawing, shape_inks[drawing->multicolour], i % SHAPE_ROW_BYTES * CELL_SIZE,
                        i / SHAPE_ROW_BYTES);
    }
    shape.bytes[TARGET_C64][SHAPE_MODE] =
        (uint8_t)((drawing->multicolour ? SHAPE_MULTICOLOUR : 0) |
                  (drawing->wide ? SHAPE_WIDE : 0) | (drawing->tall ? SHAPE_TALL : 0));
    look[ART_SPRITE_WIDTH] = (uint8_t)dots->width;
    look[ART_SPRITE_HEIGHT] = (uint8_t)dots->height;
    for (int i = 0; i < dots->width * dots->height; i++) {
        char ink = dots->at[i / dots->width][i % dots->width];
        look[ART_SPRITE_DOTS + i] = ink ? ink_index(drawing, INKS, ink) : ART_CLEAR;
    }
    return shape;
}
