#include "quoridor/study/graph.h"

#include "quoridor/study/review.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/pointing.h"
#include "study_art.h"

/* A cell holds two bars, each filled to so many quarters. */
#define QUARTERS 4
#define LAST_BAR (2 * FRAME_WIDTH - 1)

static uint8_t shown_side;
static uint16_t bar_ply;

void graph_swap_tiles(void) {
    screen_swap_tiles(spare_study, SPARE_STUDY_FIRST, SPARE_STUDY_COUNT);
}

/* In quarters. It sets bar_ply. */
static uint8_t bar_height(uint8_t bar) {
    bar_ply = (uint16_t)(bar * record.length / LAST_BAR);
    return (uint8_t)((review_chance(shown_side, bar_ply) + 1U) * (GRAPH_ROWS * QUARTERS) / 100);
}

static uint8_t take_quarters(uint8_t *height) {
    uint8_t taken;

    taken = *height < QUARTERS ? *height : QUARTERS;
    *height -= taken;
    return taken;
}

void graph_draw(uint8_t side) {
    uint8_t column, row;
    uint8_t left, right;
    uint8_t tile;
    bool is_marked;

    shown_side = side;
    is_marked = false;
    for (column = 0; column != FRAME_WIDTH; ++column) {
        right = bar_height((uint8_t)(2 * column + 1));
        tile = TILE_RULE;
        screen_colour = COLOUR_FRAME;
        if (!is_marked && bar_ply >= record_ply) {
            is_marked = true;
            tile = '^';
            screen_colour = COLOUR_SELECTED;
        }
        row = GRAPH_TOP + GRAPH_ROWS;
        screen_at(SCREEN_PANEL_LEFT + column, row);
        screen_fill(tile, 1, 1);
        left = bar_height((uint8_t)(2 * column));
        screen_colour = COLOUR_PLAIN | SCREEN_MULTICOLOUR;
        POINT_AT_LINKS(bar_ply, (2 * column + 1) * record.length / LAST_BAR);
        while (row != GRAPH_TOP) {
            tile = (uint8_t)(take_quarters(&left) * (QUARTERS + 1) + TILE_BARS);
            tile += take_quarters(&right);
            screen_at(SCREEN_PANEL_LEFT + column, --row);
            screen_put(bar_ply < review_ply ? TILE_TABLE : tile);
        }
        POINT_AT_NO_LINK();
    }
}
